package grader;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import grader.Change.Kind;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Other constants, variables and methods, and values that are off by one. */
final class ValueChanges {
  private static final int MAX_VARIABLES = 6;
  private static final int MAX_CONSTANTS = 5;
  private static final Pattern CONVERSION = Pattern.compile("%[-+,0-9]*((?:\\.\\d+)?[a-mo-zA-Z])");
  private static final Map<String, String> OTHER_METHODS = Map.ofEntries(
      Map.entry("print", "println"), Map.entry("println", "print"), Map.entry("min", "max"),
      Map.entry("max", "min"), Map.entry("floor", "ceil round"), Map.entry("ceil", "floor round"),
      Map.entry("round", "floor ceil"), Map.entry("next", "nextLine"),
      Map.entry("nextLine", "next"), Map.entry("nextInt", "nextLong nextDouble"),
      Map.entry("nextFloat", "nextDouble"), Map.entry("equals", "equalsIgnoreCase"),
      Map.entry("equalsIgnoreCase", "equals"), Map.entry("indexOf", "lastIndexOf"),
      Map.entry("lastIndexOf", "indexOf"), Map.entry("toLowerCase", "toUpperCase"),
      Map.entry("toUpperCase", "toLowerCase"), Map.entry("startsWith", "endsWith contains"),
      Map.entry("MIN_VALUE", "MAX_VALUE"), Map.entry("MAX_VALUE", "MIN_VALUE"),
      Map.entry("peek", "pop poll"), Map.entry("pop", "peek"), Map.entry("poll", "peek"),
      Map.entry("addFirst", "addLast"), Map.entry("addLast", "addFirst"),
      Map.entry("removeFirst", "removeLast"), Map.entry("removeLast", "removeFirst"));

  private final Change.Sheet sheet;
  private final Unit unit;
  private final Set<String> constants = new LinkedHashSet<>();

  ValueChanges(Change.Sheet sheet) {
    this.sheet = sheet;
    unit = sheet.unit;
    for (TreePath path : unit.paths()) {
      if (path.getLeaf().getKind() == Tree.Kind.INT_LITERAL && constants.size() < MAX_CONSTANTS) {
        constants.add(unit.textOf(path.getLeaf()));
      }
    }
  }

  void propose(TreePath path) {
    Tree tree = path.getLeaf();
    if (tree instanceof LiteralTree literal) {
      constant(path, literal.getValue());
      return;
    }
    if (tree instanceof IdentifierTree name && unit.elementOf(path) instanceof VariableElement) {
      variables(path, name.getName().toString());
    } else if (tree instanceof MemberSelectTree select) {
      members(path, select);
    } else if (tree instanceof MethodInvocationTree call) {
      arguments(path, call.getArguments());
      conversions(path, call);
    } else if (tree instanceof TypeCastTree cast && unit.typeOf(path).getKind().isPrimitive()) {
      casts(path, cast);
    }
    if (unit.typeOf(path).getKind() == TypeKind.INT && mayBeOffByOne(path)) {
      for (String step : List.of(" - 1", " + 1")) {
        sheet.add(
            path, Splice.at(unit.endOf(tree), step), Kind.BOUND, step.equals(" - 1") ? 0.35 : 0.3);
      }
    }
  }

  private void constant(TreePath path, Object value) {
    boolean isStart = path.getParentPath().getLeaf() instanceof VariableTree;
    if (value instanceof Boolean truth) {
      sheet.replace(path, Boolean.toString(!truth), Kind.CONSTANT, 0.5);
    } else if (value instanceof Integer number) {
      Set<String> near = new LinkedHashSet<>(List.of("" + (number + 1), "" + (number - 1)));
      near.forEach(text -> sheet.replace(path, text, Kind.BOUND, 0.6));
      Set<String> others = new LinkedHashSet<>(List.of("0", "1"));
      others.addAll(constants);
      others.addAll(isStart ? List.of("Integer.MIN_VALUE", "Integer.MAX_VALUE") : List.of());
      others.removeAll(near);
      others.forEach(text -> sheet.replace(path, text, Kind.CONSTANT, 0.12));
      namesFor(path, isStart ? 0.15 : 0.2);
    } else if (value instanceof Long number) {
      for (long other : new long[] {number + 1, number - 1}) {
        sheet.replace(path, other + "L", Kind.BOUND, 0.5);
      }
    } else if (value instanceof Number number && number.doubleValue() != 0) {
      String suffix = value instanceof Float ? "f" : "";
      for (double other : new double[] {0, number.doubleValue() + 1, number.doubleValue() - 1}) {
        sheet.replace(path, other + suffix, Kind.CONSTANT, 0.2);
      }
    } else if (value instanceof Number) {
      sheet.replace(path, "1", Kind.CONSTANT, 0.3);
    } else if (value instanceof Character letter && letter < 128 && Character.isLetter(letter)) {
      sheet.replace(path, "'" + (char) (letter ^ ' ') + "'", Kind.CONSTANT, 0.2);
    }
  }

  /** A number may stand where a variable or a length should. */
  private void namesFor(TreePath path, double likelihood) {
    List<String> names = new ArrayList<>();
    for (VariableElement variable : Scopes.variablesAt(unit, path)) {
      TypeMirror type = variable.asType();
      String name = variable.getSimpleName().toString();
      if (type.getKind() == TypeKind.INT) {
        names.add(name);
      } else if (type.getKind() == TypeKind.ARRAY) {
        names.add(name + ".length");
        if (path.getParentPath().getLeaf() instanceof VariableTree) {
          names.add(name + "[0]");
        }
      } else if (type.toString().equals("java.lang.String")) {
        names.add(name + ".length()");
      }
    }
    names.stream()
        .limit(MAX_VARIABLES)
        .forEach(name -> sheet.replace(path, name, Kind.VARIABLE, likelihood));
  }

  private void variables(TreePath path, String name) {
    if (name.equals("this") || name.equals("super")) {
      return;
    }
    TypeMirror type = unit.elementOf(path).asType();
    List<VariableElement> fitting = new ArrayList<>(Scopes.variablesAt(unit, path));
    fitting.removeIf(other -> !unit.analysis.types.isSameType(other.asType(), type));
    fitting.remove(unit.elementOf(path));
    for (int i = 0; i < Math.min(fitting.size(), MAX_VARIABLES); i++) {
      String other = fitting.get(i).getSimpleName().toString();
      // `size = size` in a constructor.
      sheet.replace(path, other.equals(name) ? "this." + name : other, Kind.VARIABLE,
          other.equals(name) ? 0.9 : 0.4 / Math.sqrt(fitting.size() + i));
      sheet.mends("self", other.equals(name) && isCopiedToItself(path));
    }
  }

  private boolean isCopiedToItself(TreePath path) {
    return path.getParentPath().getLeaf() instanceof AssignmentTree copy
        && copy.getVariable() == path.getLeaf()
        && unit.textOf(copy.getExpression()).equals(unit.textOf(path.getLeaf()));
  }

  private void members(TreePath path, MemberSelectTree select) {
    String name = select.getIdentifier().toString();
    int end = unit.endOf(select);
    for (String other : OTHER_METHODS.getOrDefault(name, "").split(" ")) {
      if (!other.isEmpty()) {
        boolean isText = name.startsWith("print");
        sheet.add(path, new Splice(end - name.length(), end, other),
            isText ? Kind.TEXT : Kind.VARIABLE, isText ? 0.6 : 0.35);
      }
    }
  }

  private void arguments(TreePath path, List<? extends Tree> arguments) {
    for (int i = 0; i + 1 < arguments.size(); i++) {
      Tree first = arguments.get(i);
      Tree second = arguments.get(i + 1);
      if (unit.analysis.types.isSameType(unit.typeOf(path, first), unit.typeOf(path, second))) {
        sheet.add(path,
            new Splice(unit.startOf(first), unit.endOf(second),
                unit.textOf(second) + ", " + unit.textOf(first)),
            Kind.VARIABLE, 0.3);
      }
    }
  }

  /** `%d` throws for a `double`, and `%f` for an `int`. */
  private void conversions(TreePath path, MethodInvocationTree call) {
    Iterator<? extends Tree> arguments = call.getArguments().iterator();
    Tree format = null;
    while (arguments.hasNext() && !(format instanceof LiteralTree)) {
      format = arguments.next();
    }
    if (!Texts.nameOf(call).matches("printf|format") || !(format instanceof LiteralTree)) {
      return;
    }
    Matcher found = CONVERSION.matcher(unit.textOf(format).replace("%%", "  "));
    while (arguments.hasNext() && found.find()) {
      TypeKind type = unit.typeOf(path, arguments.next()).getKind();
      boolean hasDecimals = type == TypeKind.DOUBLE || type == TypeKind.FLOAT;
      List<String> others = List.of();
      if (type.isPrimitive() && found.group(1).endsWith(hasDecimals ? "d" : "f")) {
        others = hasDecimals ? List.of(".2f", ".1f", "f", ".0f", ".3f") : List.of("d");
      }
      int start = unit.startOf(format);
      for (String other : others) {
        sheet.add(
            path, new Splice(start + found.start(1), start + found.end(), other), Kind.TYPE, 0.9);
      }
    }
  }

  private void casts(TreePath path, TypeCastTree cast) {
    String operand = unit.textOf(cast.getExpression());
    sheet.replace(path, operand, Kind.TYPE, 0.2);
    if (cast.getExpression().getKind() == Tree.Kind.PARENTHESIZED) {
      // `(double) (a / b)`
      sheet.replace(
          path, cast.getExpression(), operand.substring(1, operand.length() - 1), Kind.TYPE, 0.6);
    }
    if (unit.typeOf(path, cast.getExpression()).getKind() == TypeKind.DOUBLE) {
      sheet.replace(path, cast.getExpression(), "Math.round(" + operand + ")", Kind.TYPE, 0.3);
    }
  }

  /** An index, a size, a bound, an argument or a result. */
  private static boolean mayBeOffByOne(TreePath path) {
    Tree tree = path.getLeaf();
    Tree parent = path.getParentPath().getLeaf();
    return (parent instanceof ArrayAccessTree access && access.getIndex() == tree)
        || (parent instanceof NewArrayTree array && array.getDimensions().contains(tree))
        || (parent instanceof MethodInvocationTree call && call.getArguments().contains(tree))
        || (parent instanceof VariableTree variable && variable.getInitializer() == tree)
        || (parent instanceof AssignmentTree assignment && assignment.getExpression() == tree)
        || (parent instanceof BinaryTree binary && binary.getRightOperand() == tree
            && parent.getKind().name().matches("(LESS|GREATER)_THAN.*|.*EQUAL_TO"))
        || parent instanceof ReturnTree;
  }
}
