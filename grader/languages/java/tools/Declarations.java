package grader;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/**
 * The functions of an {@link Outline}: methods, fields for their initialisers, variables that hold
 * a lambda, and classes for their blocks.
 */
final class Declarations extends TreePathScanner<Void, String> {
  final Outline outline = new Outline();

  private final JavacTask task;
  private final Trees trees;
  private final Map<CompilationUnitTree, Integer> files = new HashMap<>();
  private final Map<Element, Outline.Site> sites = new LinkedHashMap<>();
  private final Map<Tree, Element> owners = new HashMap<>();
  private final Set<Element> lambdas = new HashSet<>();

  Declarations(JavacTask task, List<CompilationUnitTree> units, List<Integer> indexes) {
    this.task = task;
    trees = Trees.instance(task);
    for (int i = 0; i < units.size(); i++) {
      CompilationUnitTree unit = units.get(i);
      files.put(unit, indexes.get(i));
      scan(unit, "");
    }
    sites.forEach(this::addHiddenCalls);
  }

  /** Null for what is declared in a library. */
  Outline.Site siteOf(Element element) {
    return sites.get(element);
  }

  /** The function that starts at this tree, or null. */
  Element ownerOf(Tree tree) {
    return owners.get(tree);
  }

  boolean holdsLambda(Element variable) {
    return lambdas.contains(variable);
  }

  int fileOf(CompilationUnitTree unit) {
    return files.get(unit);
  }

  /** Those that an object of the type {@code receiver} may run in place of {@code method}. */
  List<Element> overridesOf(ExecutableElement method, TypeMirror receiver) {
    List<Element> found = new ArrayList<>();
    for (ExecutableElement other : ElementFilter.methodsIn(sites.keySet())) {
      if (other.getEnclosingElement() instanceof TypeElement owner
          && task.getElements().overrides(other, method, owner)
          && task.getTypes().isSubtype(
              task.getTypes().erasure(owner.asType()), task.getTypes().erasure(receiver))) {
        found.add(other);
      }
    }
    return found;
  }

  /** The class or interface itself, and all that it extends or implements. */
  List<TypeElement> ancestry(TypeMirror type) {
    List<TypeElement> found = new ArrayList<>();
    if (task.getTypes().asElement(task.getTypes().erasure(type)) instanceof TypeElement self) {
      found.add(self);
      task.getTypes().directSupertypes(self.asType()).forEach(up -> found.addAll(ancestry(up)));
    }
    return found;
  }

  @Override
  public Void visitClass(ClassTree tree, String prefix) {
    Element type = trees.getElement(getCurrentPath());
    if (!(type instanceof TypeElement) || sites.containsKey(type)
        || type.asType().getKind() == TypeKind.ERROR) {
      return null; // A second class of the same name, in a draft.
    }
    String inside = prefix + (tree.getSimpleName().isEmpty() ? "" : tree.getSimpleName() + ".");
    declare(type, inside + "<blocks>", true);
    return super.visitClass(tree, inside);
  }

  @Override
  public Void visitMethod(MethodTree tree, String prefix) {
    Element method = trees.getElement(getCurrentPath());
    declare(
        method, prefix + tree.getName(), tree.getModifiers().getFlags().contains(Modifier.PRIVATE));
    return super.visitMethod(tree, prefix + tree.getName() + ".");
  }

  @Override
  public Void visitVariable(VariableTree tree, String prefix) {
    if (getCurrentPath().getParentPath().getLeaf() instanceof ClassTree) {
      // Marked, or a field would be taken for the method that shares its name.
      boolean isLambda = tree.getInitializer() instanceof LambdaExpressionTree;
      declare(trees.getElement(getCurrentPath()), prefix + tree.getName() + (isLambda ? "" : "="),
          true);
    }
    return super.visitVariable(tree, prefix);
  }

  @Override
  public Void visitLambdaExpression(LambdaExpressionTree tree, String prefix) {
    TreePath holder = getCurrentPath().getParentPath();
    if (holder.getLeaf() instanceof AssignmentTree assignment) {
      holder = new TreePath(holder, assignment.getVariable());
    } else if (!(holder.getLeaf() instanceof VariableTree)) {
      holder = null;
    }
    Element variable = holder == null ? null : trees.getElement(holder);
    if (variable != null) {
      lambdas.add(variable);
      declare(variable, prefix + variable.getSimpleName(), true);
    }
    return super.visitLambdaExpression(tree, prefix);
  }

  private void declare(Element element, String name, boolean isPrivate) {
    if (element == null) {
      return;
    }
    Tree tree = getCurrentPath().getLeaf();
    owners.put(tree, element);
    CompilationUnitTree unit = getCurrentPath().getCompilationUnit();
    Tree named = tree instanceof MethodTree method && method.getReturnType() != null
        ? method.getReturnType()
        : tree;
    long line = unit.getLineMap().getLineNumber(
        Math.max(0, trees.getSourcePositions().getStartPosition(unit, named)));
    int file = fileOf(unit);
    sites.computeIfAbsent(element,
        ignored
        -> new Outline.Site(outline.addFunction(name, file, line, isPrivate), file, line, false));
  }

  /** A class's blocks run before its methods; a library may call its objects' methods. */
  private void addHiddenCalls(Element element, Outline.Site site) {
    Element owner = element.getEnclosingElement();
    if (!(owner instanceof TypeElement type) || !sites.containsKey(owner)) {
      return;
    }
    outline.addCall(site, siteOf(owner).function(), Outline.Certainty.INDIRECT);
    if (element.getKind() != ElementKind.CONSTRUCTOR) {
      return;
    }
    for (Element member : owner.getEnclosedElements()) {
      if (sites.containsKey(member)
          && (member.getKind().isField() || overridesLibrary(member, type))) {
        outline.addCall(site, siteOf(member).function(), Outline.Certainty.INDIRECT);
      }
    }
  }

  private boolean overridesLibrary(Element member, TypeElement owner) {
    return member instanceof ExecutableElement method
        && ancestry(owner.asType())
               .stream()
               .filter(type -> !sites.containsKey(type))
               .flatMap(type -> ElementFilter.methodsIn(type.getEnclosedElements()).stream())
               .anyMatch(other -> task.getElements().overrides(method, other, owner));
  }
}
