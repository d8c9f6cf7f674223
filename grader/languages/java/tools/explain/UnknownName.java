package grader;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import grader.Change.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** A name that javac cannot find: why not, what was meant, and the changes that may mend it. */
final class UnknownName {
  private static final List<String> PACKAGES =
      List.of("java.util", "java.io", "java.math", "java.text", "java.time", "java.util.stream");
  private static final List<String> WELL_KNOWN = List.of("String", "System", "Math", "Integer",
      "Double", "Character", "StringBuilder", "Scanner", "Arrays", "ArrayList", "int", "double",
      "boolean", "true", "false", "null", "void");

  private final Change.Sheet sheet;
  private final Unit unit;
  String code = "cant.resolve";
  String name;
  String meant = "";

  /** {@code use} is an identifier, or the selection of a member. */
  UnknownName(Change.Sheet sheet, TreePath use) {
    this.sheet = sheet;
    unit = sheet.unit;
    Tree tree = use.getLeaf();
    name = tree instanceof MemberSelectTree select ? select.getIdentifier().toString()
                                                   : unit.textOf(tree);
    boolean isCalled = use.getParentPath().getLeaf() instanceof MethodInvocationTree call
        && call.getMethodSelect() == tree;
    if (tree instanceof MemberSelectTree select && List.of("length", "size").contains(name)) {
      askSize(use, select);
    } else if (tree instanceof IdentifierTree && isCalled && isClass()) {
      code = "missing.new";
      sheet.add(use, Splice.at(unit.startOf(tree), "new "), Kind.STATEMENT, 1);
    } else if (!isCalled && isMethodAt(use)) {
      code = "missing.call";
      sheet.add(use, Splice.at(unit.endOf(tree), "()"), Kind.PUNCTUATION, 1);
    } else if (tree instanceof IdentifierTree && !inJdk().isEmpty()) {
      code = "missing.import";
      meant = inJdk();
      sheet.add(
          use, Splice.at(unit.placeForImport(), "import " + meant + ";\n"), Kind.STATEMENT, 1);
    } else {
      respell(use);
    }
  }

  private void respell(TreePath use) {
    Tree tree = use.getLeaf();
    int end = unit.endOf(tree);
    List<String> near = Spelling.near(name, namesAt(use));
    meant = near.isEmpty() ? "" : near.get(0);
    for (int i = 0; i < Math.min(near.size(), 3); i++) {
      sheet.add(
          use, new Splice(end - name.length(), end, near.get(i)), Kind.VARIABLE, 1.0 / (i + 1));
    }
    if (near.isEmpty() && tree instanceof MemberSelectTree) {
      code = "no.such.member";
    } else if (near.isEmpty() && isVariableElsewhere()) {
      code = "out.of.scope";
    }
    if (use.getParentPath().getLeaf() instanceof AssignmentTree first && first.getVariable() == tree
        && tree instanceof IdentifierTree) {
      TypeMirror type = unit.typeOf(use.getParentPath(), first.getExpression());
      String written = type.getKind().isPrimitive() ? type.getKind().name() : "var";
      sheet.add(use, Splice.at(unit.startOf(tree), written.toLowerCase(Locale.ROOT) + " "),
          Kind.TYPE, 0.6);
    }
  }

  private boolean isVariableElsewhere() {
    return unit.paths().stream().anyMatch(other
        -> other.getLeaf() instanceof VariableTree variable
            && variable.getName().contentEquals(name));
  }

  /** The full name of the JDK's class that is called so, or nothing. */
  private String inJdk() {
    return PACKAGES.stream()
        .map(home -> Names.full(home, name))
        .filter(Names::isInJdk)
        .findFirst()
        .orElse("");
  }

  private boolean isClass() {
    return !inJdk().isEmpty() || Names.isInJdk("java.lang." + name)
        || unit.analysis.units.stream()
               .flatMap(one -> one.paths().stream())
               .anyMatch(other
                   -> other.getLeaf() instanceof ClassTree type
                       && type.getSimpleName().contentEquals(name));
  }

  private boolean isMethodAt(TreePath use) {
    return use.getLeaf() instanceof MemberSelectTree select
        && unit.typeOf(use, select.getExpression()) instanceof DeclaredType type
        && type.getKind() == TypeKind.DECLARED
        && unit.analysis.elements.getAllMembers((TypeElement) type.asElement())
               .stream()
               .anyMatch(member
                   -> member.getKind() == ElementKind.METHOD
                       && member.getSimpleName().contentEquals(name));
  }

  /** An array has `length`, a string `length()` and a collection `size()`. */
  private void askSize(TreePath use, MemberSelectTree select) {
    TypeMirror owner = unit.typeOf(use, select.getExpression());
    List<String> members = namesAt(use);
    meant = owner.getKind() == TypeKind.ARRAY ? "length"
        : members.contains("length")          ? "length()"
        : members.contains("size")            ? "size()"
                                              : "";
    Tree whole = use.getParentPath().getLeaf() instanceof MethodInvocationTree call
            && call.getMethodSelect() == select
        ? call
        : select;
    name += whole == select ? "" : "()";
    if (!meant.isEmpty()) {
      sheet.add(use, new Splice(unit.endOf(select.getExpression()), unit.endOf(whole), "." + meant),
          Kind.VARIABLE, 1);
    }
  }

  private List<String> namesAt(TreePath use) {
    List<String> names = new ArrayList<>();
    if (use.getLeaf() instanceof MemberSelectTree select) {
      names.add("length");
      if (unit.typeOf(use, select.getExpression()) instanceof DeclaredType type
          && type.getKind() == TypeKind.DECLARED) {
        names.clear();
        unit.analysis.elements.getAllMembers((TypeElement) type.asElement())
            .forEach(member -> names.add(member.getSimpleName().toString()));
      }
      return names;
    }
    names.addAll(WELL_KNOWN);
    Scopes.variablesAt(unit, use).forEach(one -> names.add(one.getSimpleName().toString()));
    for (TreePath other : unit.paths()) {
      if (!(other.getLeaf() instanceof VariableTree)) {
        names.add(Parsed.nameDeclaredBy(other.getLeaf()));
      }
    }
    return names;
  }
}
