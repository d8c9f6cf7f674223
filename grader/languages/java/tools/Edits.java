package grader;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Changes to a parsed source that leave every line its number. Of two that nest, the outer wins.
 */
final class Edits {
  private record Edit(int start, int end, String text) {}

  private final Compilation.Source source;
  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final List<Edit> edits = new ArrayList<>();

  Edits(Compilation.Source source, CompilationUnitTree unit, SourcePositions positions) {
    this.source = source;
    this.unit = unit;
    this.positions = positions;
  }

  /** Negative for a tree that javac made up. */
  int startOf(Tree tree) {
    return (int) positions.getStartPosition(unit, tree);
  }

  int endOf(Tree tree) {
    return (int) positions.getEndPosition(unit, tree);
  }

  void replace(Tree tree, String text) {
    replace(startOf(tree), endOf(tree), text);
  }

  void replace(int start, int end, String text) {
    if (start >= 0 && end >= start) {
      edits.add(new Edit(start, end, text));
    }
  }

  /** The same source, if nothing changed. */
  Compilation.Source result() {
    edits.sort(Comparator.comparing(Edit::start)
            .thenComparing(edit -> edit.end > edit.start)
            .thenComparing(edit -> - edit.end));
    String old = source.text();
    StringBuilder text = new StringBuilder();
    int done = 0;
    for (Edit edit : edits) {
      if (edit.start >= done) {
        long lineEnds = old.substring(edit.start, edit.end).chars().filter(c -> c == '\n').count();
        text.append(old, done, edit.start).append(edit.text).append("\n".repeat((int) lineEnds));
        done = edit.end;
      }
    }
    String changed = text.append(old, done, old.length()).toString();
    return changed.equals(old) ? source : source.withText(changed);
  }
}
