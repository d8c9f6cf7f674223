package grader;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import grader.Change.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Other operators, other orders and other groupings. */
final class OperatorChanges {
  private static final Map<Tree.Kind, String> COMPARISONS = Map.of(Tree.Kind.LESS_THAN, "<",
      Tree.Kind.LESS_THAN_EQUAL, "<=", Tree.Kind.GREATER_THAN, ">", Tree.Kind.GREATER_THAN_EQUAL,
      ">=", Tree.Kind.EQUAL_TO, "==", Tree.Kind.NOT_EQUAL_TO, "!=");
  private static final Map<Tree.Kind, String> ARITHMETIC =
      Map.of(Tree.Kind.PLUS, "+", Tree.Kind.MINUS, "-", Tree.Kind.MULTIPLY, "*", Tree.Kind.DIVIDE,
          "/", Tree.Kind.REMAINDER, "%", Tree.Kind.PLUS_ASSIGNMENT,
          "+=", Tree.Kind.MINUS_ASSIGNMENT, "-=", Tree.Kind.MULTIPLY_ASSIGNMENT,
          "*=", Tree.Kind.DIVIDE_ASSIGNMENT, "/=", Tree.Kind.REMAINDER_ASSIGNMENT, "%=");
  /** The likeliest first. */
  private static final Map<String, String> OTHERS = Map.ofEntries(Map.entry("<", "<= > >= != =="),
      Map.entry("<=", "< >= > =="), Map.entry(">", ">= < <= != =="), Map.entry(">=", "> <= < =="),
      Map.entry("==", "!= <= >= < >"), Map.entry("!=", "== > <"), Map.entry("+", "- *"),
      Map.entry("-", "+ *"), Map.entry("*", "/ +"), Map.entry("/", "% *"), Map.entry("%", "/"),
      Map.entry("+=", "= -= *="), Map.entry("-=", "+= ="), Map.entry("*=", "+= = /="),
      Map.entry("/=", "%= *="), Map.entry("%=", "/="));

  private final Change.Sheet sheet;
  private final Unit unit;

  OperatorChanges(Change.Sheet sheet) {
    this.sheet = sheet;
    unit = sheet.unit;
  }

  void propose(TreePath path) {
    Tree tree = path.getLeaf();
    if (tree instanceof BinaryTree binary && isLogical(tree)) {
      logical(path, binary);
    } else if (tree instanceof BinaryTree binary && COMPARISONS.containsKey(tree.getKind())) {
      comparison(path, binary);
    } else if (tree instanceof BinaryTree binary && ARITHMETIC.containsKey(tree.getKind())) {
      arithmetic(path, binary);
    } else if (tree instanceof CompoundAssignmentTree update
        && ARITHMETIC.containsKey(tree.getKind())) {
      others(path, update.getVariable(), update.getExpression(), isNumber(unit.typeOf(path)));
    } else if (tree instanceof AssignmentTree assignment) {
      assignment(path, assignment);
    } else if (tree instanceof UnaryTree unary) {
      unary(path, unary);
    }
  }

  static boolean isLogical(Tree tree) {
    return tree.getKind() == Tree.Kind.CONDITIONAL_AND
        || tree.getKind() == Tree.Kind.CONDITIONAL_OR;
  }

  static boolean isNumber(TypeMirror type) {
    return type.getKind().isPrimitive() && type.getKind() != TypeKind.BOOLEAN;
  }

  private Splice operator(Tree left, Tree right, String old, String text) {
    return sheet.wordAfter(unit.endOf(left), unit.startOf(right), old, text);
  }

  private void others(TreePath path, Tree left, Tree right, boolean all) {
    Tree.Kind kind = path.getLeaf().getKind();
    String old = COMPARISONS.getOrDefault(kind, ARITHMETIC.get(kind));
    String[] others = OTHERS.get(old).split(" ");
    for (int i = 0; i < (all ? others.length : 1); i++) {
      boolean isBound = i == 0 && (old.startsWith("<") || old.startsWith(">"));
      sheet.add(path, operator(left, right, old, others[i]), isBound ? Kind.BOUND : Kind.OPERATOR,
          isBound ? 0.9 : 0.5 / (i + 1));
    }
  }

  private void comparison(TreePath path, BinaryTree binary) {
    Tree left = binary.getLeftOperand();
    Tree right = binary.getRightOperand();
    TypeMirror type = unit.typeOf(path, left);
    boolean isEquality =
        binary.getKind() == Tree.Kind.EQUAL_TO || binary.getKind() == Tree.Kind.NOT_EQUAL_TO;
    others(path, left, right, isNumber(type) || !isEquality);
    TypeKind other = unit.typeOf(path, right).getKind();
    if (isEquality && type instanceof DeclaredType declared && other == TypeKind.DECLARED
        && declared.asElement().getKind() != ElementKind.ENUM) {
      sheet.replace(path,
          (binary.getKind() == Tree.Kind.EQUAL_TO ? "" : "!") + unit.textOf(left) + ".equals("
              + unit.textOf(right) + ")",
          Kind.OPERATOR, 1);
      sheet.mends("identity", true);
    }
  }

  private void logical(TreePath path, BinaryTree binary) {
    Tree left = binary.getLeftOperand();
    Tree right = binary.getRightOperand();
    boolean isAnd = binary.getKind() == Tree.Kind.CONDITIONAL_AND;
    sheet.add(
        path, operator(left, right, isAnd ? "&&" : "||", isAnd ? "||" : "&&"), Kind.OPERATOR, 0.6);
    sheet.add(path, new Splice(unit.endOf(left), unit.endOf(right), ""), Kind.OPERATOR, 0.2);
    if (!isLogical(left)) {
      sheet.add(path, new Splice(unit.startOf(left), unit.startOf(right), ""), Kind.OPERATOR, 0.2);
      sheet.replace(path, unit.textOf(right) + (isAnd ? " && " : " || ") + unit.textOf(left),
          Kind.OPERATOR, 0.1);
    }
    if (!isAnd && path.getParentPath().getLeaf().getKind() != Tree.Kind.CONDITIONAL_OR
        && right instanceof BinaryTree both && both.getKind() == Tree.Kind.CONDITIONAL_AND) {
      regroup(path, left, both.getLeftOperand());
    }
    Tree outer = path.getParentPath().getLeaf();
    if (!isLogical(outer)) {
      everyBound(path, binary);
    }
  }

  /** Who forgets that two values may be equal forgets it in the whole condition. */
  private void everyBound(TreePath path, BinaryTree condition) {
    Map<String, List<Splice>> alike = new TreeMap<>();
    collectBounds(condition, alike);
    for (List<Splice> splices : alike.values()) {
      int start = splices.get(0).start();
      int end = splices.get(splices.size() - 1).end();
      if (splices.size() > 1) {
        sheet.add(path, new Splice(start, end, Splice.apply(splices, unit.text, start, end)),
            Kind.BOUND, 0.8);
      }
    }
  }

  private void collectBounds(Tree tree, Map<String, List<Splice>> alike) {
    if (tree instanceof ParenthesizedTree group) {
      collectBounds(group.getExpression(), alike);
    } else if (tree instanceof BinaryTree binary && isLogical(tree)) {
      collectBounds(binary.getLeftOperand(), alike);
      collectBounds(binary.getRightOperand(), alike);
    } else if (tree instanceof BinaryTree binary && COMPARISONS.containsKey(tree.getKind())) {
      String old = COMPARISONS.get(tree.getKind());
      Splice splice = operator(
          binary.getLeftOperand(), binary.getRightOperand(), old, OTHERS.get(old).split(" ")[0]);
      if (splice.start() >= 0 && (old.startsWith("<") || old.startsWith(">"))) {
        String key = unit.lineAt(splice.start()) + " " + old.length();
        alike.computeIfAbsent(key, none -> new ArrayList<>()).add(splice);
      }
    }
  }

  private void arithmetic(TreePath path, BinaryTree binary) {
    Tree left = binary.getLeftOperand();
    Tree right = binary.getRightOperand();
    TypeMirror type = unit.typeOf(path);
    if (!isNumber(type)) {
      // `"Sum: " + a + b`
      if (left instanceof BinaryTree text && isNumber(unit.typeOf(path, right))
          && isNumber(unit.typeOf(new TreePath(path, left), text.getRightOperand()))) {
        regroup(path, text.getRightOperand(), right);
        sheet.mends("joining", true);
      }
      return;
    }
    others(path, left, right, true);
    String sign = ARITHMETIC.get(binary.getKind());
    if ("-/%".contains(sign)) {
      sheet.replace(
          path, unit.textOf(right) + " " + sign + " " + unit.textOf(left), Kind.OPERATOR, 0.3);
    }
    if ("+-".contains(sign)) {
      sheet.add(path, new Splice(unit.endOf(left), unit.endOf(right), ""),
          unit.textOf(right).equals("1") ? Kind.BOUND : Kind.OPERATOR,
          unit.textOf(right).equals("1") ? 0.7 : 0.15);
    }
    if (right instanceof BinaryTree tighter) {
      regroup(path, left, tighter.getLeftOperand());
    }
    if (left instanceof BinaryTree earlier) {
      regroup(path, earlier.getRightOperand(), right);
    }
    boolean isWhole = type.getKind() == TypeKind.INT || type.getKind() == TypeKind.LONG;
    if (sign.equals("/") && isWhole) {
      sheet.add(path, Splice.at(unit.startOf(left), "(double) "), Kind.TYPE, 0.8);
      sheet.mends("division", isWidened(path));
    }
    if ("*+".contains(sign) && type.getKind() == TypeKind.INT && !(left instanceof BinaryTree)) {
      sheet.add(path, Splice.at(unit.startOf(left), "(long) "), Kind.TYPE, 0.1);
    }
  }

  /** Whether its value goes straight on to be a `double` or a `float`. */
  private boolean isWidened(TreePath path) {
    TreePath user = path.getParentPath();
    if (user.getLeaf() instanceof ParenthesizedTree) {
      return isWidened(user);
    }
    TreePath method = Unit.around(user, MethodTree.class);
    TypeMirror type = user.getLeaf() instanceof ReturnTree && method != null
            && unit.elementOf(method) instanceof ExecutableElement declared
        ? declared.getReturnType()
        : unit.typeOf(user);
    return type.getKind() == TypeKind.DOUBLE || type.getKind() == TypeKind.FLOAT;
  }

  private void regroup(TreePath path, Tree first, Tree last) {
    int start = unit.startOf(first);
    int end = unit.endOf(last);
    sheet.add(path, new Splice(start, end, "(" + unit.text.substring(start, end) + ")"),
        Kind.PUNCTUATION, 0.4);
  }

  private void assignment(TreePath path, AssignmentTree assignment) {
    Tree target = assignment.getVariable();
    Tree value = assignment.getExpression();
    if (!(path.getParentPath().getLeaf() instanceof ExpressionStatementTree)) {
      sheet.add(path, operator(target, value, "=", "=="), Kind.OPERATOR,
          unit.typeOf(path).getKind() == TypeKind.BOOLEAN ? 1 : 0.01);
      sheet.mends("assignment", unit.typeOf(path).getKind() == TypeKind.BOOLEAN);
    } else if (isNumber(unit.typeOf(path)) || unit.typeOf(path).toString().endsWith(".String")) {
      sheet.add(path, operator(target, value, "=", "+="), Kind.OPERATOR, 0.3);
    }
    // `total =+ x`
    if (value.getKind() == Tree.Kind.UNARY_PLUS || value.getKind() == Tree.Kind.UNARY_MINUS) {
      sheet.add(path,
          new Splice(unit.endOf(target), unit.startOf(value) + 1,
              " " + unit.text.charAt(unit.startOf(value)) + "= "),
          Kind.OPERATOR, 0.6);
    }
  }

  private void unary(TreePath path, UnaryTree unary) {
    String operand = unit.textOf(unary.getExpression());
    boolean isUsed = !(path.getParentPath().getLeaf() instanceof ExpressionStatementTree);
    switch (unary.getKind()) {
      case LOGICAL_COMPLEMENT, UNARY_MINUS -> sheet.replace(path, operand, Kind.OPERATOR, 0.4);
      case POSTFIX_INCREMENT, POSTFIX_DECREMENT, PREFIX_INCREMENT, PREFIX_DECREMENT -> {
        boolean rises = unit.textOf(unary).contains("++");
        boolean isPostfix = unit.startOf(unary) == unit.startOf(unary.getExpression());
        sheet.replace(path, operand + (rises ? "--" : "++"), Kind.OPERATOR, 0.3);
        String sign = rises ? "++" : "--";
        sheet.replace(path,
            isUsed ? (isPostfix ? sign + operand : operand + sign)
                   : operand + (rises ? " += 2" : " -= 2"),
            Kind.OPERATOR, isUsed ? 0.5 : 0.05);
      }
      default -> {
      }
    }
  }
}
