package grader;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;

/**
 * Makes the teacher's sources compile against a solution that lacks something, so that only the
 * trials that need it fail. A method with an error gets a body that reports it; anything else with
 * an error is left out, and then whatever used that has the error. First, though, an unknown name
 * is taken for the one nested class that has it.
 */
final class Repair {
  record Cause(long line, String text) {}

  /** Such a body also sets this property, since a test may catch what it throws. */
  static final String PROPERTY = "grader.absent";

  private static final String STUB_START = "{ java.lang.System.setProperty(\"" + PROPERTY + "\", ";
  private static final int MAX_ROUNDS = 30;

  /** The first in each source, by its name. */
  final Map<String, Cause> causes = new HashMap<>();

  private final Javac javac;
  private final Set<String> studentsClasses;
  private final Map<String, StudentFiles.Nested> nested;
  private final Set<String> missing;
  private final Bundle bundle;
  private final Map<String, String> causeByLeftOutName = new HashMap<>();

  /**
   * {@code missing} are simple names for which the JDK's own classes must not stand in, and {@code
   * whyLeftOut} has the causes that are known already.
   */
  Repair(Javac javac, StudentFiles files, Set<String> missing, Map<String, String> whyLeftOut,
      Bundle bundle) {
    this.javac = javac;
    studentsClasses = files.classNames();
    nested = files.nestedClasses();
    whyLeftOut.forEach((name, cause) -> causeByLeftOutName.put(name, Sought.shortened(cause)));
    this.missing = missing;
    this.bundle = bundle;
  }

  /** A student's sources stay as they are, with their errors. */
  List<Compilation.Source> of(List<Compilation.Source> sources) throws IOException, Refusal {
    for (int round = 0; round < MAX_ROUNDS && !sources.isEmpty(); round++) {
      List<Compilation.Source> next = once(sources);
      if (next.equals(sources)) {
        break;
      }
      sources = next;
    }
    return sources;
  }

  private List<Compilation.Source> once(List<Compilation.Source> sources)
      throws IOException, Refusal {
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    JavacTask task = javac.task(javac.classPath, diagnostics, sources);
    List<CompilationUnitTree> units = new ArrayList<>();
    task.parse().forEach(units::add);
    task.analyze();
    List<Compilation.Source> next = new ArrayList<>();
    for (int i = 0; i < sources.size(); i++) {
      Compilation.Source source = sources.get(i);
      next.add(source.isTeachers
              ? new File(source, units.get(i), Trees.instance(task)).mended(diagnostics)
              : source);
    }
    return next;
  }

  private static String stub(String cause) {
    StringBuilder literal = new StringBuilder("\"");
    cause.chars().forEach(
        letter -> literal.append(letter < 128 ? String.format("\\%03o", letter) : (char) letter));
    return STUB_START + literal + "\"); if (true) throw new java.lang.LinkageError(); ";
  }

  /** One of the teacher's, in one round. */
  private final class File extends TreePathScanner<Void, Void> {
    private final Compilation.Source source;
    private final CompilationUnitTree unit;
    private final Trees trees;
    private final Edits edits;

    /** Where a class of the JDK's answers to a missing name. */
    private final List<TreePath> standIns = new ArrayList<>();

    File(Compilation.Source source, CompilationUnitTree unit, Trees trees) {
      this.source = source;
      this.unit = unit;
      this.trees = trees;
      edits = new Edits(source, unit, trees.getSourcePositions());
    }

    Compilation.Source mended(DiagnosticCollector<JavaFileObject> diagnostics) throws Refusal {
      scan(unit, null);
      List<Diagnostic<?>> errors = new ArrayList<>(diagnostics.getDiagnostics());
      errors.removeIf(
          error -> error.getKind() != Diagnostic.Kind.ERROR || error.getSource() != source);
      standIns.forEach(this::qualify);
      for (Diagnostic<?> error : errors) {
        Lacks.refuseIfBehind(error);
        if (error.getCode().startsWith("compiler.err.cant.resolve")) {
          qualify(pathAt(error.getPosition()));
        }
      }
      Compilation.Source qualified = edits.result();
      if (qualified != source) {
        return qualified;
      }
      for (TreePath path : standIns) {
        String name = nameUsedBy(path.getLeaf());
        mend(path, causeByLeftOutName.getOrDefault(name, "looked for class " + name));
      }
      for (Diagnostic<?> error : errors) {
        TreePath path = pathAt(error.getPosition());
        String known = causeByLeftOutName.get(nameUsedBy(path.getLeaf()));
        mend(path, known != null ? known : new Sought(trees, studentsClasses).by(error, path));
      }
      return edits.result();
    }

    /** An import would not do, since none can name a class of the default package. */
    private void qualify(TreePath path) {
      String name = nameUsedBy(path.getLeaf());
      if (path.getLeaf() instanceof IdentifierTree && nested.containsKey(name)
          && !causeByLeftOutName.containsKey(name)) {
        edits.replace(path.getLeaf(), nested.get(name).name());
      }
    }

    @Override
    public Void visitIdentifier(IdentifierTree identifier, Void unused) {
      if (missing.contains(identifier.getName().toString())
          && trees.getElement(getCurrentPath()) instanceof TypeElement type
          && Names.isInJdk(type.getQualifiedName().toString())
          && unit.getImports()
              .stream()
              .map(Parsed::nameOf)
              .noneMatch(type.getQualifiedName()::contentEquals)) {
        standIns.add(getCurrentPath());
      }
      return null;
    }

    private TreePath pathAt(long position) {
      TreePath[] innermost = {new TreePath(unit)};
      new TreePathScanner<Void, Void>() {
        @Override
        public Void scan(Tree tree, Void unused) {
          if (tree == null || !covers(tree, position)) {
            return null;
          }
          innermost[0] = new TreePath(getCurrentPath(), tree);
          return super.scan(tree, unused);
        }
      }.scan(innermost[0], null);
      return innermost[0];
    }

    private boolean covers(Tree tree, long position) {
      return edits.startOf(tree) <= position && position < edits.endOf(tree);
    }

    private static String nameUsedBy(Tree tree) {
      if (tree instanceof MemberSelectTree select) {
        return select.getIdentifier().toString();
      }
      return tree instanceof IdentifierTree identifier ? identifier.getName().toString() : "";
    }

    /** Finds the member of a named class that the error is in. */
    private void mend(TreePath error, String cause) {
      List<Tree> inward = new ArrayList<>();
      error.forEach(tree -> inward.add(0, tree));
      if (inward.size() > 1 && inward.get(1) instanceof ImportTree line) {
        edits.replace(line, "");
        return;
      }
      long start = Math.max(0, edits.startOf(error.getLeaf()));
      causes.putIfAbsent(
          source.getName(), new Cause(unit.getLineMap().getLineNumber(start), cause));
      int depth = 1;
      while (depth + 1 < inward.size() && inward.get(depth) instanceof ClassTree type
          && type.getMembers().contains(inward.get(depth + 1))) {
        depth++;
      }
      if (depth >= inward.size()) {
        edits.replace(0, source.text().length(), "");
      } else if (!replaceCode(inward.subList(depth, inward.size()), cause)) {
        leaveOut(TreePath.getPath(unit, inward.get(depth)), cause);
      }
    }

    /** {@code inward} leads from a member to the error. False if no stub will do. */
    private boolean replaceCode(List<Tree> inward, String cause) {
      if (inward.get(0) instanceof BlockTree block) {
        return replaceOnce(block, (block.isStatic() ? "static " : "") + stub(cause) + "}");
      }
      if (!(inward.get(0) instanceof MethodTree method) || inward.size() < 2) {
        return false;
      }
      if (method.getThrows().contains(inward.get(1))) {
        edits.replace(inward.get(1), "java.lang.Error");
        return true;
      }
      String body = stub(cause) + "throw null; }";
      // Each of a factory's tests is a lambda.
      if (method.getModifiers().toString().contains("TestFactory")) {
        for (int i = inward.size() - 2; i > 0; i--) {
          if (inward.get(i) instanceof LambdaExpressionTree lambda
              && replaceOnce(lambda.getBody(), body)) {
            return true;
          }
        }
      }
      return inward.get(1) == method.getBody() && replaceOnce(method.getBody(), body);
    }

    private boolean replaceOnce(Tree code, String stub) {
      boolean isNew = !source.text().startsWith(
          stub.substring(0, stub.indexOf(STUB_START) + STUB_START.length()), edits.startOf(code));
      if (isNew) {
        edits.replace(code, stub);
      }
      return isNew;
    }

    private void leaveOut(TreePath path, String cause) {
      Tree member = path.getLeaf();
      if (member instanceof VariableTree field) {
        // A class is not the same test without one of its rules or constants.
        if (trees.getElement(path) == null
            || trees.getElement(path).getKind() == ElementKind.ENUM_CONSTANT
            || (field.getInitializer() != null
                && !field.getModifiers().getAnnotations().isEmpty())) {
          leaveOut(path.getParentPath(), cause);
          return;
        }
        for (Tree other : ((ClassTree) path.getParentPath().getLeaf()).getMembers()) {
          if (edits.startOf(other) == edits.startOf(field)) { // As in `Stack a, b;`.
            edits.replace(other, "");
            causeByLeftOutName.putIfAbsent(Parsed.nameDeclaredBy(other), cause);
          }
        }
        return;
      }
      edits.replace(member, "");
      if (!Parsed.nameDeclaredBy(member).isEmpty()) {
        causeByLeftOutName.putIfAbsent(Parsed.nameDeclaredBy(member), cause);
      }
      bundle.whyLeftOut.putIfAbsent(labelOf(path), cause);
      bundle.whyLeftOut.putIfAbsent(labelOf(path.getParentPath()), cause);
    }

    private static String labelOf(TreePath path) {
      List<String> names = new ArrayList<>();
      path.forEach(tree -> names.add(0, Parsed.nameDeclaredBy(tree)));
      return String.join(".", names.subList(1, names.size()));
    }
  }
}
