package grader;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Text in place of a range of a source, which may be empty. */
record Splice(int start, int end, String text) {
  static Splice at(int position, String text) {
    return new Splice(position, position, text);
  }

  /** A range of a text with these made. Of two that overlap, the one that starts first wins. */
  static String apply(List<Splice> splices, String text, int start, int end) {
    List<Splice> inOrder = new ArrayList<>(splices);
    inOrder.sort(Comparator.comparing(Splice::start).thenComparing(one -> one.end > one.start));
    StringBuilder result = new StringBuilder();
    int done = start;
    for (Splice splice : inOrder) {
      if (splice.start >= done) {
        result.append(text, done, splice.start).append(splice.text);
        done = splice.end;
      }
    }
    return result.append(text, done, end).toString();
  }
}
