package grader;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites one file so that a top-level class, such as a student's `Test`, has another name. */
final class Renaming extends TreeScanner<Void, Void> {
  private static final String SUFFIX = "_";

  private final Parsed file;
  private final String name;
  private final String simple;
  private final Edits edits;

  Renaming(Parsed file, String name) {
    this.file = file;
    this.name = name;
    simple = Names.simple(name);
    edits = file.edits();
  }

  Compilation.Source result() {
    scan(file.tree, null);
    return edits.result();
  }

  @Override
  public Void visitClass(ClassTree type, Void unused) {
    if (type.getSimpleName().contentEquals(simple) && file.sees(name)) {
      renameAfter(type.getModifiers(), type);
      for (Tree member : type.getMembers()) {
        if (member instanceof MethodTree method && method.getReturnType() == null) {
          renameAfter(method.getModifiers(), method);
        }
      }
    }
    return super.visitClass(type, unused);
  }

  @Override
  public Void visitIdentifier(IdentifierTree identifier, Void unused) {
    if (identifier.getName().contentEquals(simple) && file.sees(name)) {
      edits.replace(identifier, simple + SUFFIX);
    }
    return null;
  }

  @Override
  public Void visitMemberSelect(MemberSelectTree select, Void unused) {
    if (select.getIdentifier().contentEquals(simple) && select.toString().equals(name)) {
      edits.replace(select, name + SUFFIX);
    }
    return super.visitMemberSelect(select, unused);
  }

  /** javac gives no position for the name in a declaration. */
  private void renameAfter(ModifiersTree modifiers, Tree declaration) {
    Matcher word =
        Pattern.compile("\\b" + Pattern.quote(simple) + "\\b").matcher(file.source.text());
    if (word.find(Math.max(edits.endOf(modifiers), edits.startOf(declaration)))) {
      edits.replace(word.start(), word.end(), simple + SUFFIX);
    }
  }
}
