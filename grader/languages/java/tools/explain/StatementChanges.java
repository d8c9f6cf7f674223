package grader;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.EmptyStatementTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import grader.Change.Kind;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.type.TypeKind;

/** Statements dropped, added or joined otherwise, and variables of other types. */
final class StatementChanges {
  private static final Map<String, String> OTHER_TYPES = Map.of("int", "long double", "float",
      "double", "double", "int", "long", "double", "short", "int", "byte", "int", "char", "int");

  private final Change.Sheet sheet;
  private final Unit unit;

  StatementChanges(Change.Sheet sheet) {
    this.sheet = sheet;
    unit = sheet.unit;
  }

  void propose(TreePath path) {
    Tree tree = path.getLeaf();
    Tree parent = path.getParentPath().getLeaf();
    boolean isListed = Scopes.statementsOf(parent).contains(tree);
    if (tree instanceof EmptyStatementTree && !isListed) {
      sheet.replace(blockAround(path), tree, "", Kind.PUNCTUATION, 1);
      sheet.mends("semicolon", true);
    } else if (tree instanceof IfTree choice) {
      choice(path, choice);
    } else if (tree instanceof VariableTree variable) {
      declaration(path, variable);
    } else if (tree instanceof ExpressionStatementTree statement && Sites.isStatement(path)) {
      sheet.replace(path, isListed ? "" : "{}", Kind.STATEMENT, 0.25);
      keepResult(path, statement);
      if (isLastOf(parent, tree)) {
        leaveEarly(path, parent);
      }
    } else if (tree.getKind() == Tree.Kind.BREAK || tree.getKind() == Tree.Kind.CONTINUE) {
      sheet.replace(path, isListed ? "" : "{}", Kind.STATEMENT, 0.3);
      if (!(parent instanceof CaseTree)) {
        sheet.replace(
            path, tree.getKind() == Tree.Kind.BREAK ? "continue;" : "break;", Kind.STATEMENT, 0.3);
      }
    } else if (tree instanceof WhileLoopTree loop) {
      int start = unit.startOf(tree);
      sheet.add(blockAround(path), sheet.wordAfter(start, start + 1, "while", "if"), Kind.STATEMENT,
          0.05);
      addStep(path, loop);
    } else if (tree instanceof MethodTree method) {
      override(path, method);
    }
  }

  /** For a loop that changes none of the whole numbers in its condition. */
  private void addStep(TreePath path, WhileLoopTree loop) {
    List<? extends Tree> body = Scopes.statementsOf(loop.getStatement());
    Set<String> counters = new LinkedHashSet<>();
    Set<String> changed = new HashSet<>();
    for (TreePath inner : unit.paths()) {
      Tree tree = inner.getLeaf();
      if (!(tree instanceof IdentifierTree) || unit.startOf(tree) < unit.startOf(loop)
          || unit.endOf(tree) > unit.endOf(loop)) {
        continue;
      }
      TypeKind type = unit.typeOf(inner).getKind();
      if (isAssigned(inner)) {
        changed.add(tree.toString());
      } else if (unit.endOf(tree) <= unit.endOf(loop.getCondition())
          && (type == TypeKind.INT || type == TypeKind.LONG)) {
        counters.add(tree.toString());
      }
    }
    if (body.isEmpty() || !Collections.disjoint(counters, changed)) {
      return;
    }
    Tree last = body.get(body.size() - 1);
    for (String counter : counters) {
      for (String step : List.of("++;", "--;", " /= 10;", " /= 2;")) {
        Splice splice =
            Splice.at(unit.endOf(last), unit.newLineLike(unit.startOf(last)) + counter + step);
        sheet.add(new TreePath(path, loop.getStatement()), splice, Kind.STATEMENT, 0.8);
      }
    }
  }

  private static boolean isAssigned(TreePath name) {
    Tree parent = name.getParentPath().getLeaf();
    return parent.getKind().name().endsWith("CREMENT")
        || (parent instanceof AssignmentTree plain && plain.getVariable() == name.getLeaf())
        || (parent instanceof CompoundAssignmentTree update
            && update.getVariable() == name.getLeaf());
  }

  /** `tostring` compiles, and is never called. */
  private void override(TreePath path, MethodTree method) {
    String name = method.getName().toString();
    for (String meant : Spelling.near(name, List.of("toString", "equals", "hashCode"))) {
      int start = unit.startOfName(method, name);
      sheet.add(path, new Splice(start, start + name.length(), meant), Kind.VARIABLE, 1);
      sheet.mends("override", true);
    }
  }

  private static TreePath blockAround(TreePath path) {
    TreePath block = Unit.around(path.getParentPath(), BlockTree.class);
    return block != null ? block : path;
  }

  private static boolean isLastOf(Tree parent, Tree statement) {
    List<? extends Tree> all = Scopes.statementsOf(parent);
    return !all.isEmpty() && all.get(all.size() - 1) == statement;
  }

  private static boolean isLastCase(TreePath branch) {
    return !(branch.getParentPath().getLeaf() instanceof SwitchTree choice)
        || choice.getCases().indexOf(branch.getLeaf()) == choice.getCases().size() - 1;
  }

  private static boolean isInLoop(TreePath path) {
    return path != null
        && (Instrumenter.bodyOfLoop(path.getLeaf()) != null || isInLoop(path.getParentPath()));
  }

  /** A `break` at the end of a case, or of a branch in a loop. */
  private void leaveEarly(TreePath path, Tree parent) {
    boolean isBranch = path.getParentPath().getParentPath().getLeaf() instanceof IfTree;
    if (parent instanceof CaseTree || (isBranch && isInLoop(path))) {
      sheet.add(path, Splice.at(unit.endOf(path.getLeaf()), " break;"), Kind.STATEMENT,
          parent instanceof CaseTree ? 0.9 : 0.4);
      sheet.mends("fallthrough", parent instanceof CaseTree && !isLastCase(path.getParentPath()));
    }
  }

  /** `text.trim();` changes nothing, and `search(rest);` forgets what it found. */
  private void keepResult(TreePath path, ExpressionStatementTree statement) {
    if (!(statement.getExpression() instanceof MethodInvocationTree call)) {
      return;
    }
    String type = unit.typeOf(path, call).toString();
    int start = unit.startOf(call);
    if (call.getMethodSelect() instanceof MemberSelectTree select) {
      if (type.equals("java.lang.String") || type.startsWith("java.math.")) {
        sheet.add(path, Splice.at(start, unit.textOf(select.getExpression()) + " = "),
            Kind.STATEMENT, 0.9);
        sheet.mends("result", true);
      }
    } else if (!type.equals("void")) {
      sheet.add(path, Splice.at(start, "return "), Kind.STATEMENT, 0.4);
    }
  }

  private void choice(TreePath path, IfTree choice) {
    TreePath block = blockAround(path);
    int start = unit.startOf(choice);
    int test = unit.startOf(choice.getCondition());
    Tree parent = path.getParentPath().getLeaf();
    List<? extends Tree> siblings = Scopes.statementsOf(parent);
    int index = siblings.indexOf(choice);
    if (index > 0 && siblings.get(index - 1) instanceof IfTree earlier && lacksElse(earlier)) {
      sheet.add(block, Splice.at(start, "else "), Kind.STATEMENT, 0.5);
    }
    if (parent instanceof IfTree outer && outer.getElseStatement() == choice) {
      int from = unit.endOf(outer.getThenStatement());
      Splice word = sheet.wordAfter(from, start, "else ", "");
      sheet.add(block, word, Kind.STATEMENT, 0.3);
      if (choice.getElseStatement() == null) {
        sheet.add(
            block, new Splice(start, unit.endOf(choice.getCondition()), ""), Kind.STATEMENT, 0.3);
      }
    } else if (choice.getElseStatement() == null) {
      Splice loop = new Splice(start, test + 1, "while (");
      sheet.add(new Change(loop, "while (GraderCounter.goesOn() && ", block, Kind.STATEMENT, 0.1));
    }
    if (choice.getCondition() instanceof ParenthesizedTree group) {
      TreePath condition = new TreePath(new TreePath(path, group), group.getExpression());
      Tree.Kind kind = condition.getLeaf().getKind();
      String text = unit.textOf(condition.getLeaf());
      if (OperatorChanges.isLogical(condition.getLeaf())) {
        sheet.replace(condition, "!(" + text + ")", Kind.OPERATOR, 0.15);
      } else if (kind == Tree.Kind.IDENTIFIER || kind == Tree.Kind.METHOD_INVOCATION
          || kind == Tree.Kind.ARRAY_ACCESS || kind == Tree.Kind.MEMBER_SELECT) {
        sheet.replace(condition, "!" + text, Kind.OPERATOR, 0.4);
      }
    }
  }

  private static boolean lacksElse(IfTree choice) {
    return choice.getElseStatement() == null
        || (choice.getElseStatement() instanceof IfTree next && lacksElse(next));
  }

  private void declaration(TreePath path, VariableTree variable) {
    Tree type = variable.getType();
    Tree parent = path.getParentPath().getLeaf();
    if (type == null || unit.startOf(type) < 0 || unit.endOf(type) < 0
        || !Scopes.statementsOf(parent).contains(variable)) {
      return;
    }
    if (type instanceof PrimitiveTypeTree) {
      for (String other : OTHER_TYPES.getOrDefault(unit.textOf(type), "").split(" ")) {
        if (!other.isEmpty()) {
          sheet.replace(blockAround(path), type, other, Kind.TYPE, 0.25);
        }
      }
    }
    // `int size = n;` hides the field that it was meant to set.
    boolean hides = Scopes.variablesAt(unit, path)
                        .stream()
                        .anyMatch(outer -> outer.getSimpleName().equals(variable.getName()));
    if (hides && variable.getInitializer() != null) {
      sheet.add(blockAround(path), new Splice(unit.startOf(type), unit.endOf(type) + 1, ""),
          Kind.VARIABLE, 0.9);
      sheet.mends("hiding", true);
    }
  }
}
