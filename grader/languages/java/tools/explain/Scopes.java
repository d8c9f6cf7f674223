package grader;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;

/** What is in scope. javac's own answer analyses the whole method again for each question. */
final class Scopes {
  private Scopes() {}

  /** The nearest first. */
  static List<VariableElement> variablesAt(Unit unit, TreePath path) {
    List<VariableElement> found = new ArrayList<>();
    int position = unit.startOf(path.getLeaf());
    boolean isStatic = false;
    for (TreePath outer = path; outer != null; outer = outer.getParentPath()) {
      Tree tree = outer.getLeaf();
      List<? extends Tree> members = declaredBy(tree);
      for (int i = members.size() - 1; i >= 0; i--) {
        if (members.get(i) instanceof VariableTree declaration
            && unit.elementOf(new TreePath(outer, declaration)) instanceof VariableElement variable
            && (tree instanceof ClassTree
                    ? !isStatic || variable.getModifiers().contains(Modifier.STATIC)
                    : unit.endOf(declaration) <= position)) {
          found.add(variable);
        }
      }
      isStatic |= tree instanceof MethodTree method
          && method.getModifiers().getFlags().contains(Modifier.STATIC);
    }
    return found;
  }

  /** The statements of a block or of a case, or none. */
  static List<? extends Tree> statementsOf(Tree tree) {
    if (tree instanceof CaseTree branch && branch.getStatements() != null) {
      return branch.getStatements();
    }
    return tree instanceof BlockTree block ? block.getStatements() : List.of();
  }

  private static List<? extends Tree> declaredBy(Tree tree) {
    if (tree instanceof ClassTree type) {
      return type.getMembers();
    }
    return switch (tree.getKind()) {
      case METHOD -> ((MethodTree) tree).getParameters();
      case LAMBDA_EXPRESSION -> ((LambdaExpressionTree) tree).getParameters();
      case FOR_LOOP -> ((ForLoopTree) tree).getInitializer();
      case ENHANCED_FOR_LOOP -> List.of(((EnhancedForLoopTree) tree).getVariable());
      default -> statementsOf(tree);
    };
  }
}
