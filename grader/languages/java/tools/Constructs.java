package grader;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import grader.Outline.Certainty;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Adds one file's loops, calls, imports and global variables to an {@link Outline}. */
final class Constructs extends TreePathScanner<Void, Void> {
  private static final Set<String> CHANGING_METHODS =
      Set.of("add", "addAll", "addAndGet", "addFirst", "addLast", "append", "clear", "compute",
          "computeIfAbsent", "getAndIncrement", "incrementAndGet", "merge", "offer", "poll", "pop",
          "push", "put", "putIfAbsent", "remove", "set", "setLength");
  private static final Set<Tree.Kind> STEPS = Set.of(Tree.Kind.PREFIX_INCREMENT,
      Tree.Kind.PREFIX_DECREMENT, Tree.Kind.POSTFIX_INCREMENT, Tree.Kind.POSTFIX_DECREMENT);

  private final Trees trees;
  private final Declarations declared;
  private final Outline outline;
  private CompilationUnitTree unit;
  private Element owner;
  private int function;
  private boolean isDead;

  Constructs(JavacTask task, Declarations declared) {
    trees = Trees.instance(task);
    this.declared = declared;
    outline = declared.outline;
  }

  @Override
  public Void visitCompilationUnit(CompilationUnitTree tree, Void nothing) {
    unit = tree;
    function = outline.addFunction("<top>", declared.fileOf(unit), 1, true);
    return super.visitCompilationUnit(tree, nothing);
  }

  @Override
  public Void scan(Tree tree, Void nothing) {
    if (tree == null || getCurrentPath() == null) {
      return super.scan(tree, nothing);
    }
    Element outerOwner = owner;
    int outerFunction = function;
    boolean wasDead = isDead;
    if (declared.ownerOf(tree) != null) {
      owner = declared.ownerOf(tree);
      function = declared.siteOf(owner).function();
    } else if (tree instanceof ClassTree) {
      return null;
    }
    isDead |= getCurrentPath().getLeaf() instanceof IfTree choice
        && choice.getCondition() instanceof ParenthesizedTree test
        && test.getExpression() instanceof LiteralTree constant
        && tree
            == (constant.getValue().equals(true) ? choice.getElseStatement()
                                                 : choice.getThenStatement());
    read(new TreePath(getCurrentPath(), tree));
    super.scan(tree, nothing);
    owner = outerOwner;
    function = outerFunction;
    isDead = wasDead;
    return null;
  }

  private void read(TreePath path) {
    Tree tree = path.getLeaf();
    switch (tree.getKind()) {
      case FOR_LOOP, ENHANCED_FOR_LOOP, WHILE_LOOP, DO_WHILE_LOOP ->
        outline.addUse(startOf(tree), "loops", List.of(), Certainty.SURE);
      case METHOD_INVOCATION -> {
        TreePath method = new TreePath(path, ((MethodInvocationTree) tree).getMethodSelect());
        addCall(method,
            method.getLeaf() instanceof MemberSelectTree select
                ? new TreePath(method, select.getExpression())
                : null);
      }
      case MEMBER_REFERENCE ->
        addCall(path, new TreePath(path, ((MemberReferenceTree) tree).getQualifierExpression()));
      case NEW_CLASS -> addCall(path, null);
      case PLUS ->
        addToString(new TreePath(path, ((BinaryTree) tree).getLeftOperand()),
            new TreePath(path, ((BinaryTree) tree).getRightOperand()));
      case IMPORT -> addImport(startOf(tree), ((ImportTree) tree).getQualifiedIdentifier() + "");
      case IDENTIFIER, MEMBER_SELECT, VARIABLE -> readName(path);
      default -> {
      }
    }
  }

  private void readName(TreePath path) {
    Element element = trees.getElement(path);
    // The type behind `var` has a tree too, but no place.
    if (element == null || trees.getSourcePositions().getEndPosition(unit, path.getLeaf()) < 0) {
      return;
    }
    Outline.Site site = startOf(path.getLeaf());
    Outline.Site home = declared.siteOf(element);
    if (element instanceof TypeElement type && home == null) {
      addImport(site, type.getQualifiedName().toString());
    }
    if (!(element instanceof VariableElement) || home == null) {
      return;
    }
    Set<Modifier> modifiers = element.getModifiers();
    if (modifiers.contains(Modifier.STATIC)
        && (!modifiers.contains(Modifier.FINAL)
            || (owner instanceof ExecutableElement && isChanged(path)))) {
      outline.addUse(new Outline.Site(function, home.file(), home.line(), isDead), "globals",
          List.of(element.getSimpleName().toString()), Certainty.SURE);
    }
    if (!(path.getLeaf() instanceof VariableTree)) {
      boolean isCalled = path.getParentPath().getLeaf() instanceof MemberSelectTree;
      outline.addCall(site, home.function(),
          declared.holdsLambda(element) && isCalled ? Certainty.SURE : Certainty.INDIRECT);
    }
  }

  /** As {@code a} is by {@code a[i].x = 1} or by {@code a.add(1)}. */
  private boolean isChanged(TreePath path) {
    Tree part = path.getLeaf();
    TreePath outer = path.getParentPath();
    Tree whole = outer.getLeaf();
    if (whole instanceof MemberSelectTree select) {
      if (trees.getElement(outer) instanceof ExecutableElement method) {
        String type = method.getEnclosingElement().toString();
        return CHANGING_METHODS.contains(select.getIdentifier().toString())
            && (type.startsWith("java.util.") || type.contains("StringBu"));
      }
      return isChanged(outer);
    }
    return whole instanceof ArrayAccessTree access && access.getExpression() == part
        && isChanged(outer)
        || whole instanceof AssignmentTree assignment && assignment.getVariable() == part
        || whole instanceof CompoundAssignmentTree step && step.getVariable() == part
        || STEPS.contains(whole.getKind());
  }

  /** {@code java.util.List} answers to that, to its packages, and to {@code List}. */
  private void addImport(Outline.Site site, String name) {
    List<String> names = new ArrayList<>(List.of(name, name.replaceAll(".*\\.", "")));
    for (int dot = name.indexOf('.'); dot >= 0; dot = name.indexOf('.', dot + 1)) {
      names.add(name.substring(0, dot));
    }
    outline.addUse(site, "imports", names, Certainty.SURE);
  }

  private void addCall(TreePath call, TreePath receiver) {
    if (!(trees.getElement(call) instanceof ExecutableElement method)) {
      return;
    }
    Tree tree = call.getLeaf();
    long end = trees.getSourcePositions().getEndPosition(unit, tree);
    Outline.Site site = tree instanceof NewClassTree || end < 0 ? startOf(tree) : siteAt(end - 1);
    Outline.Site home = declared.siteOf(method);
    TypeMirror type = receiver == null ? null : trees.getTypeMirror(receiver);
    if (home != null) {
      outline.addCall(site, home.function(), Certainty.SURE);
    }
    boolean isOwn = declared.siteOf(method.getEnclosingElement()) != null;
    if (end >= 0) {
      outline.addUse(site, "calls", namesOf(method, receiver, type),
          isOwn ? Certainty.POSSIBLE : Certainty.SURE);
    }
    if (receiver == null || !(receiver.getLeaf() instanceof IdentifierTree name)
        || !name.getName().contentEquals("super")) {
      for (Element other : declared.overridesOf(
               method, type != null ? type : method.getEnclosingElement().asType())) {
        outline.addCall(site, declared.siteOf(other).function(),
            isOwn ? Certainty.POSSIBLE : Certainty.INDIRECT);
      }
    }
  }

  /** By each class that has the method, and by the field that it is called on. */
  private List<String> namesOf(ExecutableElement method, TreePath receiver, TypeMirror type) {
    Element home = method.getEnclosingElement();
    if (method.getKind() == ElementKind.CONSTRUCTOR) {
      return List.of(home.toString());
    }
    String ending = "." + method.getSimpleName();
    List<String> names = new ArrayList<>(List.of(home + ending));
    if (type != null) {
      declared.ancestry(type).forEach(ancestor -> names.add(ancestor + ending));
      if (trees.getElement(receiver) instanceof VariableElement field
          && field.getKind().isField()) {
        names.add(field.getEnclosingElement() + "." + field + ending);
      }
    }
    return names;
  }

  private void addToString(TreePath... operands) {
    for (TreePath operand : operands) {
      TypeMirror type = trees.getTypeMirror(operand);
      for (TypeElement ancestor : type == null ? List.<TypeElement>of() : declared.ancestry(type)) {
        for (ExecutableElement method : ElementFilter.methodsIn(ancestor.getEnclosedElements())) {
          if (declared.siteOf(method) != null && method.toString().equals("toString()")) {
            outline.addCall(
                startOf(operand.getLeaf()), declared.siteOf(method).function(), Certainty.POSSIBLE);
          }
        }
      }
    }
  }

  private Outline.Site startOf(Tree tree) {
    return siteAt(trees.getSourcePositions().getStartPosition(unit, tree));
  }

  private Outline.Site siteAt(long position) {
    return new Outline.Site(function, declared.fileOf(unit),
        unit.getLineMap().getLineNumber(Math.max(0, position)), isDead);
  }
}
