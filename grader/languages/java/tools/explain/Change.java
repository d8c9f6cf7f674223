package grader;

import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One small edit within a line. {@code reach} is the tree that it alters the meaning of, and {@code
 * rehearsed} is what {@link Versions} puts in the place of the splice's text.
 */
record Change(Splice splice, String rehearsed, TreePath reach, Kind kind, double likelihood) {
  /** In the order of explain/java/source_jobs.cpp. */
  enum Kind { OPERATOR, BOUND, CONSTANT, VARIABLE, TEXT, TYPE, PUNCTUATION, STATEMENT }

  /** Those proposed for one file. */
  static final class Sheet {
    final Unit unit;
    final List<Change> changes = new ArrayList<>();
    /** Those that mend a well-known slip, with its name. */
    final Map<Change, String> slips = new LinkedHashMap<>();
    private Change last;

    Sheet(Unit unit) {
      this.unit = unit;
    }

    void add(Change change) {
      Splice splice = change.splice;
      last = null;
      if (splice.start() >= 0 && unit.lineWith(splice.start(), splice.end(), "") != null
          && !unit.text.substring(splice.start(), splice.end()).equals(splice.text())) {
        changes.add(change);
        last = change;
      }
    }

    /** Names the slip that the last change mends, if it is one. */
    void mends(String slip, boolean isOne) {
      if (isOne && last != null) {
        slips.put(last, slip);
      }
    }

    void add(TreePath reach, Splice splice, Kind kind, double likelihood) {
      add(new Change(splice, splice.text(), reach, kind, likelihood));
    }

    void replace(TreePath reach, Tree old, String text, Kind kind, double likelihood) {
      add(reach, new Splice(unit.startOf(old), unit.endOf(old), text), kind, likelihood);
    }

    void replace(TreePath path, String text, Kind kind, double likelihood) {
      replace(path, path.getLeaf(), text, kind, likelihood);
    }

    /** For a word that has no tree of its own, such as an operator, between two that have. */
    Splice wordAfter(int from, int to, String word, String text) {
      int at = from < 0 ? -1 : unit.text.indexOf(word, from);
      return at < 0 || at >= to ? Splice.at(-1, "") : new Splice(at, at + word.length(), text);
    }
  }

  /** A build costs as much as fifty rehearsals, so it should come late. */
  Change toBeBuilt() {
    return new Change(splice, rehearsed, reach, kind, likelihood / 20);
  }

  /** With site 0 it has to be built. */
  void addTo(Records reply, Unit unit, int site, int version) {
    reply.add("candidate", unit.name, unit.lineAt(splice.start()),
        unit.lineWith(splice.start(), splice.end(), splice.text()), kind.ordinal(),
        Math.round(likelihood * 1000), site, version);
  }
}
