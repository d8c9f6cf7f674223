package grader;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreeScanner;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Finds how parsed sources use {@code System.in}. */
final class InputReaders extends TreeScanner<Void, Void> {
  private final Set<String> withPlainMain = new HashSet<>();
  private ClassTree type;
  private boolean runsOnce;
  private int uses;
  private boolean expectsFile;

  /** Whether there may be several readers, of which one could take what is meant for the next. */
  boolean maySteal() {
    return uses > 1 && !expectsFile;
  }

  /** Whether a class of this name has a public static {@code main} with a parameter. */
  boolean hasPlainMain(String simpleName) {
    return withPlainMain.contains(simpleName);
  }

  @Override
  public Void scan(Tree tree, Void unused) {
    ClassTree outerType = type;
    boolean outerRunsOnce = runsOnce;
    if (tree instanceof ClassTree inner) {
      type = inner;
      runsOnce = false;
    } else if (tree instanceof MethodTree method) {
      runsOnce = isPlainMain(method);
      if (runsOnce) {
        withPlainMain.add(type.getSimpleName().toString());
      }
    } else if (tree instanceof VariableTree variable) {
      runsOnce |= variable.getModifiers().getFlags().contains(Modifier.STATIC);
    } else if (tree instanceof ForLoopTree || tree instanceof EnhancedForLoopTree
        || tree instanceof WhileLoopTree || tree instanceof DoWhileLoopTree) {
      runsOnce = false;
    }
    super.scan(tree, unused);
    type = outerType;
    runsOnce = outerRunsOnce;
    return null;
  }

  @Override
  public Void visitMemberSelect(MemberSelectTree select, Void unused) {
    if (select.getIdentifier().contentEquals("in")
        && select.getExpression().toString().endsWith("System")) {
      uses += runsOnce ? 1 : 2;
    }
    return super.visitMemberSelect(select, unused);
  }

  /** Code that asks what is waiting, or reads whole blocks, would go wrong at a keyboard. */
  @Override
  public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
    if (call.getMethodSelect() instanceof MemberSelectTree select) {
      String name = select.getIdentifier().toString();
      expectsFile |= call.getArguments().isEmpty()
          ? List.of("ready", "available").contains(name)
          : name.equals("read") && !isNamedLikeAClass(select.getExpression());
    }
    return super.visitMethodInvocation(call, unused);
  }

  private static boolean isNamedLikeAClass(Tree receiver) {
    return receiver.getKind() == Tree.Kind.IDENTIFIER
        && Character.isUpperCase(receiver.toString().charAt(0));
  }

  private static boolean isPlainMain(MethodTree method) {
    return method.getName().contentEquals("main") && method.getParameters().size() == 1
        && String.valueOf(method.getParameters().get(0).getType()).endsWith("String[]")
        && method.getModifiers().getFlags().containsAll(List.of(Modifier.PUBLIC, Modifier.STATIC));
  }
}
