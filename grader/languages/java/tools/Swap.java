package grader;

import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A second build of a solution, in which one function hands its calls to {@link OwnTests}. */
final class Swap {
  /** Where in the jar that build lies. No package can have this name. */
  static final String FOLDER = "swapped-build/";
  static final String PROPERTY = "grader.swap";

  /** Holds the seeded source of its random numbers, so that its tests do the same every time. */
  static final String RANDOM_PROPERTY = "grader.random";

  private static final int MAX_ERRORS = 2000;

  private Swap() {}

  /** A note for the jar, with a record of calls/own_tests.hpp: why tests do not compile. */
  static String noteOn(String errors) {
    return errors.startsWith("lacks ")
        ? " lacks=" + Wire.write(errors.substring("lacks ".length(), errors.indexOf('\n')))
        : " broken=" + Wire.write(errors.substring(0, Math.min(errors.length(), MAX_ERRORS)));
  }

  /** Finds a function's bodies in parsed sources, and whether there is anything to test them. */
  static final class Rewriter extends TreeScanner<Void, Void> {
    private static final String SEEDED =
        "((java.util.Random) java.lang.System.getProperties().get(\"" + RANDOM_PROPERTY + "\"))";

    private final Signature function;
    private final SourcePositions positions;
    private final List<Compilation.Source> rewritten = new ArrayList<>();
    private final List<MethodTree> bodies = new ArrayList<>();
    private CompilationUnitTree unit;
    private StringBuilder text;
    private int growth;
    private int doneUpTo;
    private boolean hasTests;

    Rewriter(Signature function, SourcePositions positions) {
      this.function = function;
      this.positions = positions;
    }

    void add(CompilationUnitTree parsed) throws IOException {
      unit = parsed;
      text = new StringBuilder(unit.getSourceFile().getCharContent(true));
      growth = 0;
      doneUpTo = 0;
      scan(unit, null);
      rewritten.add(new Compilation.Source(unit.getSourceFile().getName(), text.toString()));
    }

    /** None if there are no tests. */
    List<Compilation.Source> sources() {
      return hasTests ? rewritten : List.of();
    }

    @Override
    public Void visitClass(ClassTree type, Void unused) {
      bodies.add(functionAmong(type.getMembers()));
      return super.visitClass(type, unused);
    }

    @Override
    public Void visitMethod(MethodTree method, Void unused) {
      hasTests |= OwnTest.isTestName(method.getName().toString())
          || method.getModifiers().getAnnotations().stream().anyMatch(
              mark -> mark.getAnnotationType().toString().contains("Test"));
      if (!bodies.contains(method)) {
        return super.visitMethod(method, unused);
      }
      replace(method.getBody(), forwardingBody(method));
      return null;
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
      if (!call.getMethodSelect().toString().equals("Math.random")) {
        return super.visitMethodInvocation(call, unused);
      }
      replace(call, SEEDED + ".nextDouble()");
      return null;
    }

    @Override
    public Void visitNewClass(NewClassTree creation, Void unused) {
      String type = creation.getIdentifier().toString();
      boolean isRandom = type.equals("java.util.Random")
          || (type.equals("Random") && unit.getImports().toString().contains("java.util."));
      if (!isRandom || !creation.getArguments().isEmpty() || creation.getClassBody() != null) {
        return super.visitNewClass(creation, unused);
      }
      replace(creation, "new " + type + "(" + SEEDED + ".nextLong())");
      return null;
    }

    /** Trees must come in the order of their text. */
    private void replace(Tree tree, String replacement) {
      int start = (int) positions.getStartPosition(unit, tree);
      int end = (int) positions.getEndPosition(unit, tree);
      if (start < doneUpTo || end < start) {
        return; // Such as after a syntax error, when the source will not be built anyway.
      }
      text.replace(start + growth, end + growth, replacement);
      growth += replacement.length() - (end - start);
      doneUpTo = end;
    }

    /** One overload is the function. Another, such as one for lists, keeps its own body. */
    private MethodTree functionAmong(List<? extends Tree> members) {
      MethodTree found = null;
      for (Tree member : members) {
        if (member instanceof MethodTree method && method.getBody() != null
            && method.getReturnType() != null && method.getName().contentEquals(function.name())) {
          if (takes(method, true)) {
            return method;
          }
          found = found == null && takes(method, false) ? method : found;
        }
      }
      return found;
    }

    private boolean takes(MethodTree method, boolean exactly) {
      Class<?>[] wanted = function.parameters();
      boolean fits = method.getParameters().size() == wanted.length;
      for (int i = 0; fits && i < wanted.length; i++) {
        Tree type = method.getParameters().get(i).getType();
        fits = String.valueOf(type).replace("java.lang.", "").equals(wanted[i].getSimpleName())
            || (!exactly && mayBeAForm(type, wanted[i]));
      }
      return fits;
    }

    /** See {@link Forms}. */
    private static boolean mayBeAForm(Tree type, Class<?> wanted) {
      if (type instanceof ArrayTypeTree array) {
        return wanted.isArray() && mayBeAForm(array.getType(), wanted.getComponentType());
      }
      return wanted.isArray()
          ? !(type instanceof PrimitiveTypeTree) && !String.valueOf(type).equals("String")
          : wanted == float.class && String.valueOf(type).equals("double");
    }

    private String forwardingBody(MethodTree method) {
      List<String> names = new ArrayList<>();
      for (VariableTree parameter : method.getParameters()) {
        names.add(parameter.getName().toString());
      }
      String call = "((java.util.function.Function<Object[], Object>) "
          + "java.lang.System.getProperties().get(\"" + PROPERTY + "\")).apply(new Object[] {"
          + String.join(", ", names) + "})";
      String type = method.getReturnType().toString();
      if (type.equals("void")) {
        return "{ " + call + "; }";
      }
      boolean whole = List.of("int", "long", "short", "byte").contains(type);
      return "{ return (" + type + ") " + (whole ? "((Number) " + call + ").longValue()" : call)
          + "; }";
    }
  }
}
