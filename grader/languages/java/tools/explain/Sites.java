package grader;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;

/** The parts of a solution that can be given several versions, and how each is switched. */
final class Sites {
  enum Form {
    /** What is between the braces. */
    BLOCK,
    STATEMENT,
    /** The start or the step of a `for`. */
    CLAUSE,
    VALUE
  }

  /** Variables that name a case, and so must stay constants. */
  private final Set<Element> labels = new HashSet<>();

  Sites(Analysis analysis) {
    for (Unit unit : analysis.units) {
      for (TreePath path : unit.paths()) {
        if ((path.getLeaf() instanceof IdentifierTree || path.getLeaf() instanceof MemberSelectTree)
            && isInLabel(path)) {
          labels.add(unit.elementOf(path));
        }
      }
    }
  }

  /** Whether an expression statement may become a block. */
  static boolean isStatement(TreePath path) {
    Tree tree = path.getLeaf();
    boolean isClause =
        path.getParentPath().getLeaf() instanceof ForLoopTree loop && loop.getStatement() != tree;
    return !isClause && !startsConstructor(tree);
  }

  /** The nearest site, from this tree outwards, or null. */
  TreePath around(Unit unit, TreePath path) {
    for (; path.getParentPath() != null; path = path.getParentPath()) {
      if (formOf(unit, path) != null) {
        return path;
      }
    }
    return null;
  }

  /** Null for a tree that is no site. */
  Form formOf(Unit unit, TreePath path) {
    Tree tree = path.getLeaf();
    if (tree instanceof BlockTree block) {
      boolean isFixed = block.isStatic()
          || block.getStatements().stream().anyMatch(
              first -> startsConstructor(first) && unit.endOf(first) >= 0);
      return isFixed ? null : Form.BLOCK;
    }
    if (tree instanceof ExpressionStatementTree) {
      if (isStatement(path)) {
        return Form.STATEMENT;
      }
      return startsConstructor(tree) ? null : Form.CLAUSE;
    }
    if (tree.getKind() == Tree.Kind.BREAK || tree.getKind() == Tree.Kind.CONTINUE) {
      return Form.STATEMENT;
    }
    return tree instanceof ExpressionTree && isValue(unit, path) ? Form.VALUE : null;
  }

  private boolean isValue(Unit unit, TreePath path) {
    Tree tree = path.getLeaf();
    TreePath outer = path.getParentPath();
    Tree parent = outer.getLeaf();
    boolean isBareList = tree instanceof NewArrayTree array && array.getType() == null;
    // A pattern's variable would not be seen outside.
    if (isBareList || tree instanceof ParenthesizedTree
        || unit.textOf(tree).contains(" instanceof ")) {
      return false;
    }
    while (parent instanceof ParenthesizedTree) {
      outer = outer.getParentPath();
      parent = outer.getLeaf();
    }
    if (OperatorChanges.isLogical(parent)) {
      return !OperatorChanges.isLogical(tree) || outer != path.getParentPath();
    }
    return switch (parent.getKind()) {
      case VARIABLE ->
        ((VariableTree) parent).getInitializer() == tree && !labels.contains(unit.elementOf(outer));
      case NEW_ARRAY -> {
        List<? extends Tree> items = ((NewArrayTree) parent).getInitializers();
        yield items != null&& items.contains(tree);
      }
      // javac must see that `while (true)` never ends.
      case WHILE_LOOP, DO_WHILE_LOOP, FOR_LOOP -> !(tree instanceof LiteralTree);
      case IF, RETURN, YIELD, THROW, SWITCH, ENHANCED_FOR_LOOP -> true;
      default -> false;
    };
  }

  private static boolean startsConstructor(Tree tree) {
    return tree instanceof ExpressionStatementTree statement
        && statement.getExpression() instanceof MethodInvocationTree call
        && List.of("this", "super").contains(Texts.nameOf(call));
  }

  private static boolean isInLabel(TreePath path) {
    while (path.getParentPath().getLeaf() instanceof ExpressionTree) {
      path = path.getParentPath();
    }
    Tree parent = path.getParentPath().getLeaf();
    return parent.getKind().name().equals("CONSTANT_CASE_LABEL")
        || (parent instanceof CaseTree branch && branch.getBody() != path.getLeaf());
  }
}
