package grader;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.util.TreePath;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.tools.Diagnostic;

/**
 * The job {@code edits}: small changes to a solution that compiles, and its sources with those
 * built in. There are no sources if javac would not take them.
 */
final class Proposals {
  private static final int MAX_CHANGES = 2000;
  private static final int MAX_ROUNDS = 6;

  private Proposals() {}

  static byte[] job(Request request) throws IOException, Refusal {
    Analysis analysis = Analysis.ofSound(request);
    Sites sites = new Sites(analysis);
    List<Instrumenter.Place> places =
        new ArrayList<>(List.of(new Instrumenter.Place("none", "", 0)));
    List<Versions> files = new ArrayList<>();
    for (Unit unit : analysis.units) {
      files.add(new Versions(unit, changesTo(unit), sites, places));
    }
    Records reply = new Records();
    if (settle(analysis, files)) {
      reply.add("places", places.size());
    }
    files.forEach(file -> file.addTo(reply));
    return reply.toBytes();
  }

  /** The job {@code slips}: the name of each well-known one, and then the change that mends it. */
  static byte[] slips(Request request) throws IOException, Refusal {
    Records reply = new Records();
    for (Unit unit : Analysis.ofSound(request).units) {
      sheetFor(unit).slips.forEach((change, slip) -> {
        reply.add("slip", slip);
        change.addTo(reply, unit, 0, 0);
      });
    }
    return reply.toBytes();
  }

  private static Change.Sheet sheetFor(Unit unit) {
    Change.Sheet sheet = new Change.Sheet(unit);
    OperatorChanges operators = new OperatorChanges(sheet);
    ValueChanges values = new ValueChanges(sheet);
    StatementChanges statements = new StatementChanges(sheet);
    for (TreePath path : unit.paths()) {
      if (Unit.around(path, ImportTree.class) == null
          && Unit.around(path, AnnotationTree.class) == null) {
        operators.propose(path);
        values.propose(path);
        statements.propose(path);
      }
    }
    return sheet;
  }

  /** The likeliest first. */
  private static List<Change> changesTo(Unit unit) {
    Set<Splice> seen = new HashSet<>();
    return sheetFor(unit)
        .changes.stream()
        .sorted(Comparator.comparing(Change::likelihood).reversed())
        .filter(change -> seen.add(change.splice()))
        .limit(MAX_CHANGES / unit.analysis.units.size())
        .toList();
  }

  /** Gives up changes until the rest compile. Returns whether they do. */
  private static boolean settle(Analysis analysis, List<Versions> files) throws IOException {
    for (int round = 1;; round++) {
      Analysis tried = analysis.with(files.stream().map(Versions::write).toList());
      List<List<Long>> errors =
          tried.units.stream()
              .map(unit -> tried.errorsIn(unit).stream().map(Diagnostic::getPosition).toList())
              .toList();
      boolean compiles = errors.stream().allMatch(List::isEmpty);
      if (compiles || round == MAX_ROUNDS) {
        return compiles;
      }
      for (int i = 0; i < files.size(); i++) {
        if (!errors.get(i).isEmpty()) {
          files.get(i).giveUpAt(errors.get(i));
        }
      }
    }
  }
}
