package grader;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;

/**
 * Has each loop and method of a file count its steps with {@link GraderCounter}. A step is about a
 * nanosecond's work. All that is added goes in front of something, and every line keeps its number.
 */
final class Instrumenter {
  /** A loop, a method that calls itself, or another method. */
  record Place(String kind, String file, int line) {}

  private static final int STEPS_OF_TURN = 5;
  private static final int STEPS_OF_CALL = 50;
  private static final int STEPS_OF_SLOW_CALL = 1000;
  /** A text that grows in a loop is copied each time. */
  private static final int STEPS_OF_JOINING = 4000;
  private static final Map<String, String> REPLACED_CALLS =
      Map.of("java.lang.System.exit", "GraderCounter.exit", "java.lang.Thread.sleep",
          "GraderCounter.sleep", "java.util.concurrent.TimeUnit.sleep", "GraderCounter.sleep");

  final List<Splice> splices = new ArrayList<>();
  private final Unit unit;
  private final Map<Tree, Integer> weights = new HashMap<>();
  private final Set<Element> recursive = new HashSet<>();

  /** Numbers its loops and methods by where it adds them to {@code places}. */
  Instrumenter(Unit unit, List<Place> places) {
    this.unit = unit;
    splices.add(Splice.at(unit.placeForImport(), "import grader.GraderCounter;"));
    unit.paths().forEach(this::weigh);
    for (TreePath path : unit.paths()) {
      Tree tree = path.getLeaf();
      int weight = STEPS_OF_TURN + weights.getOrDefault(tree, 0);
      String turn = "GraderCounter.turn(" + places.size() + "," + weight + ")";
      if (bodyOfLoop(tree) != null) {
        putBefore(withLabels(path), "GraderCounter.enter(" + places.size() + ")");
        putBefore(bodyOfLoop(tree), turn);
        places.add(new Place("loop", unit.name, lineOfLoop(tree)));
      } else if (tree instanceof MethodTree method && method.getBody() != null
          && method.getReturnType() != null) {
        splices.add(Splice.at(unit.startOf(method.getBody()) + 1, turn + ";"));
        places.add(new Place(recursive.contains(unit.elementOf(path)) ? "recursion" : "method",
            unit.name, unit.lineAt(unit.endOf(method.getReturnType()))));
      } else if (tree instanceof MethodInvocationTree call
          && REPLACED_CALLS.containsKey(fullNameOf(path))) {
        Tree name = call.getMethodSelect();
        splices.add(
            new Splice(unit.startOf(name), unit.endOf(name), REPLACED_CALLS.get(fullNameOf(path))));
      }
    }
  }

  /** The job {@code instrument}: the sources to watch a run of, their places and their prints. */
  static byte[] job(Request request) throws IOException, Refusal {
    Records reply = new Records();
    List<Place> places = new ArrayList<>();
    for (Unit unit : Analysis.ofSound(request).units) {
      List<Splice> splices = new Instrumenter(unit, places).splices;
      reply.add("source", unit.name, Splice.apply(splices, unit.text, 0, unit.text.length()));
      Texts.addPrints(unit, reply);
    }
    places.forEach(place -> reply.add("place", place.file, place.line, place.kind));
    return reply.toBytes();
  }

  static Map<String, byte[]> counterClass() throws IOException {
    try (InputStream code = Instrumenter.class.getResourceAsStream("GraderCounter.class")) {
      return Map.of("grader.GraderCounter", code.readAllBytes());
    }
  }

  /** Null for any other tree. */
  static StatementTree bodyOfLoop(Tree tree) {
    return switch (tree.getKind()) {
      case WHILE_LOOP -> ((WhileLoopTree) tree).getStatement();
      case DO_WHILE_LOOP -> ((DoWhileLoopTree) tree).getStatement();
      case FOR_LOOP -> ((ForLoopTree) tree).getStatement();
      case ENHANCED_FOR_LOOP -> ((EnhancedForLoopTree) tree).getStatement();
      default -> null;
    };
  }

  /** In this form it needs no closing brace, takes no `else`, and leaves javac's flow as it was. */
  private void putBefore(Tree statement, String call) {
    splices.add(Splice.at(unit.startOf(statement), " if (" + call + ") throw null; else "));
  }

  private static Tree withLabels(TreePath loop) {
    return loop.getParentPath().getLeaf() instanceof LabeledStatementTree
        ? withLabels(loop.getParentPath())
        : loop.getLeaf();
  }

  /** That of its condition. */
  private int lineOfLoop(Tree loop) {
    return unit.lineAt(
        unit.startOf(loop instanceof DoWhileLoopTree last ? last.getCondition() : loop));
  }

  private void weigh(TreePath path) {
    int steps = stepsOf(path);
    TreePath owner = path.getParentPath();
    while (steps > 0 && owner != null && bodyOfLoop(owner.getLeaf()) == null
        && !(owner.getLeaf() instanceof MethodTree)) {
      owner = owner.getParentPath();
    }
    if (steps > 0 && owner != null) {
      weights.merge(owner.getLeaf(), steps, Integer::sum);
    }
    TreePath method = Unit.around(path, MethodTree.class);
    if (path.getLeaf() instanceof MethodInvocationTree && method != null
        && unit.elementOf(method) == unit.elementOf(path)) {
      recursive.add(unit.elementOf(method));
    }
  }

  private int stepsOf(TreePath path) {
    Tree tree = path.getLeaf();
    if (tree instanceof MethodInvocationTree) {
      String name = fullNameOf(path);
      if (name.startsWith("java.util.Scanner.") || name.endsWith(".format")
          || name.endsWith(".printf")) {
        return STEPS_OF_SLOW_CALL;
      }
      boolean isQuick = name.startsWith("java.lang.Math.") || name.endsWith(".charAt")
          || name.endsWith(".length") || name.endsWith(".size");
      return isQuick ? STEPS_OF_TURN : STEPS_OF_CALL;
    }
    if (tree instanceof CompoundAssignmentTree || tree instanceof BinaryTree) {
      boolean joins = unit.typeOf(path).toString().equals("java.lang.String");
      boolean isKept = tree instanceof CompoundAssignmentTree
          || path.getParentPath().getLeaf().getKind() == Tree.Kind.ASSIGNMENT;
      return joins ? (isKept ? STEPS_OF_JOINING : STEPS_OF_CALL) : 1;
    }
    if (tree instanceof NewClassTree || tree instanceof NewArrayTree) {
      return STEPS_OF_CALL;
    }
    return tree instanceof CatchTree ? 2 * STEPS_OF_SLOW_CALL : 0;
  }

  private String fullNameOf(TreePath call) {
    Element method = unit.elementOf(call);
    return method == null ? "" : method.getEnclosingElement() + "." + method.getSimpleName();
  }
}
