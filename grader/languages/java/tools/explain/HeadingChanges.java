package grader;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import grader.Change.Kind;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Changes to a declaration that is not as the teacher's code calls for it. */
final class HeadingChanges {
  private static final Map<String, List<String>> OTHER_TYPES =
      Map.of("int", List.of("long", "double"), "long", List.of("int"), "float", List.of("double"),
          "double", List.of("int", "long"), "Integer", List.of("int"), "Boolean",
          List.of("boolean"), "String", List.of("String[]", "char"), "char", List.of("String"));

  private final Unit unit;
  private final TreePath path;
  private final Change.Sheet sheet;

  HeadingChanges(Unit unit, TreePath path) {
    this.unit = unit;
    this.path = path;
    sheet = new Change.Sheet(unit);
  }

  /** For a method of the right name: another modifier, or another type. */
  HeadingChanges refit() {
    MethodTree method = (MethodTree) path.getLeaf();
    Tree result = method.getReturnType();
    Set<Modifier> flags = method.getModifiers().getFlags();
    int start = unit.startOf(method);
    if (flags.contains(Modifier.PRIVATE)) {
      add(sheet.wordAfter(start, unit.endOf(method.getModifiers()), "private", "public"));
    } else if (!flags.contains(Modifier.PUBLIC)) {
      add(Splice.at(start, "public "));
    }
    if (result != null && path.getParentPath().getLeaf() instanceof ClassTree owner
        && owner.getSimpleName().equals(method.getName())) {
      add(new Splice(unit.startOf(result), unit.endOf(result) + 1, ""));
    } else if (result != null) {
      if (!flags.contains(Modifier.STATIC)) {
        add(Splice.at(unit.startOf(result), "static "));
      }
      retype(result);
    }
    method.getParameters().forEach(parameter -> retype(parameter.getType()));
    return this;
  }

  /** A method that the student calls too would need an edit for each call, so it gets a twin. */
  HeadingChanges rename(String name, String wanted) {
    Tree tree = path.getLeaf();
    if (tree instanceof MethodTree method && method.getReturnType() != null && isCalled(name)) {
      int start = unit.startOf(tree);
      add(Splice.at(start, twinOf(method, wanted) + unit.newLineLike(start)));
    } else {
      int start = unit.startOfName(tree, name);
      sheet.add(path, new Splice(start, start + name.length(), wanted), Kind.VARIABLE, 1);
    }
    return this;
  }

  void addTo(Records reply) {
    sheet.changes.forEach(change -> change.addTo(reply, unit, 0, 0));
  }

  private void add(Splice splice) {
    sheet.add(path, splice, Kind.TYPE, 1);
  }

  private void retype(Tree type) {
    for (String other : OTHER_TYPES.getOrDefault(type.toString(), List.of())) {
      sheet.replace(path, type, other, Kind.TYPE, 1);
    }
  }

  private boolean isCalled(String name) {
    return unit.analysis.units.stream()
        .flatMap(one -> one.paths().stream())
        .anyMatch(other
            -> other.getLeaf() instanceof MethodInvocationTree call
                && Texts.nameOf(call).equals(name));
  }

  private static String twinOf(MethodTree method, String name) {
    String result = method.getReturnType().toString();
    return listed(List.copyOf(method.getModifiers().getFlags()), "", " ", " ", String::valueOf)
        + listed(method.getTypeParameters(), "<", ", ", "> ", String::valueOf) + result + " " + name
        + "(" + listed(method.getParameters(), "", ", ", "", String::valueOf) + ")"
        + listed(method.getThrows(), " throws ", ", ", "", String::valueOf)
        + (result.equals("void") ? " { " : " { return ") + method.getName() + "("
        + listed(method.getParameters(), "", ", ", "", VariableTree::getName) + "); }";
  }

  private static <T> String listed(
      List<T> items, String open, String between, String close, Function<T, CharSequence> text) {
    return items.isEmpty()
        ? ""
        : items.stream().map(text).collect(Collectors.joining(between, open, close));
  }
}
