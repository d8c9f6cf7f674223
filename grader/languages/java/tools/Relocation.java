package grader;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.util.HashMap;
import java.util.Map;

/** Rewrites one file's package, imports and full names for the {@link Moves}. */
final class Relocation extends TreeScanner<Void, Void> {
  private final Parsed file;
  private final Moves moves;
  private final Edits edits;

  /**
   * Nothing can be imported from the default package, so these names get their class before them.
   */
  private final Map<String, String> qualified = new HashMap<>();

  Relocation(Parsed file, Moves moves) {
    this.file = file;
    this.moves = moves;
    edits = file.edits();
  }

  Compilation.Source result() {
    rewritePackage();
    file.tree.getImports().forEach(this::rewriteImport);
    new TreeScanner<Void, Void>() {
      @Override
      public Void scan(Tree tree, Void unused) {
        qualified.remove(Parsed.nameDeclaredBy(tree)); // The file's own names hide imported ones.
        return super.scan(tree, unused);
      }
    }.scan(file.tree, null);
    scan(file.tree.getTypeDecls(), null);
    return edits.result();
  }

  @Override
  public Void visitMemberSelect(MemberSelectTree select, Void unused) {
    String moved = movedName(select);
    if (moved == null) {
      return super.visitMemberSelect(select, unused);
    }
    edits.replace(select, moved);
    return null;
  }

  @Override
  public Void visitIdentifier(IdentifierTree identifier, Void unused) {
    String owner = qualified.get(identifier.getName().toString());
    if (owner != null) {
      edits.replace(identifier, owner + "." + identifier.getName());
    }
    return null;
  }

  /** The constant of an enum stays bare after {@code case}. */
  @Override
  public Void visitCase(CaseTree branch, Void unused) {
    return branch.getBody() != null ? scan(branch.getBody(), unused)
                                    : scan(branch.getStatements(), unused);
  }

  private void rewritePackage() {
    String target = moves.packageOf(file);
    StringBuilder imports = new StringBuilder();
    moves.newNames().forEach((old, name) -> {
      String simple = Names.simple(old);
      String home = Names.packageOf(name);
      boolean separated = !old.equals(name) || !target.equals(file.packageName);
      if (separated && !home.isEmpty() && !home.equals(target) && file.bareNames.contains(simple)
          && file.sees(old) && file.imported(simple) == null) {
        imports.append(" import ").append(name).append(';');
      }
    });
    if (target.equals(file.packageName) && imports.isEmpty()) {
      return;
    }
    String header = (target.isEmpty() ? "" : "package " + target + ";") + imports;
    if (file.tree.getPackage() != null) {
      edits.replace(file.tree.getPackage(), header);
    } else {
      edits.replace(0, 0, header + " ");
    }
  }

  private void rewriteImport(ImportTree line) {
    if (!(line.getQualifiedIdentifier() instanceof MemberSelectTree name)) {
      return;
    }
    String owner = movedName(name.getExpression());
    String member = name.getIdentifier().toString();
    if (owner != null && !owner.contains(".")) {
      for (Tree declared : moves.treeOf(name.getExpression().toString()).getMembers()) {
        if (member.equals("*") || member.equals(Parsed.nameDeclaredBy(declared))) {
          qualified.put(Parsed.nameDeclaredBy(declared), owner);
        }
      }
      edits.replace(line, "");
    } else if (member.equals("*") ? isEmptied(name.getExpression().toString())
                                  : member.equals(movedName(name))) {
      edits.replace(line, "");
    } else {
      scan(name, null);
    }
  }

  private boolean isEmptied(String packageName) {
    return moves.newNames().keySet().stream().map(Names::packageOf).anyMatch(packageName::equals)
        && moves.newNames().values().stream().map(Names::packageOf).noneMatch(packageName::equals);
  }

  /** Null unless the tree is the full name of a class that moves. */
  private String movedName(Tree tree) {
    if (!(tree instanceof MemberSelectTree select)
        || !Names.anyIsCalled(select.getIdentifier().toString(), moves.newNames().keySet())) {
      return null;
    }
    String name = moves.newNames().get(tree.toString());
    return tree.toString().equals(name) ? null : name;
  }
}
