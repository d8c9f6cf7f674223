package grader;

import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What mathematics, Python or a word processor would write. Such a line has no tree, so it is
 * rewritten as text, and javac then says whether that was its mistake.
 */
final class ForeignSyntax {
  record Found(String code, String written, String meant) {}

  private record Habit(String code, String pattern, String replacement) {}

  private static final String TEXT = "\"(?:\\\\.|[^\"\\\\])*+\"";
  private static final String UNTOUCHED = "(?<untouched>" + TEXT + "|'(?:\\\\.|[^'\\\\])'|//.*)";
  private static final int LONGEST_LINE = 300;
  private static final List<Habit> HABITS =
      List.of(new Habit("illegal.char", "[“”]", "\""), new Habit("illegal.char", "[‘’]", "'"),
          new Habit("unclosed.char.lit", "'([^'\"\\\\]{2,}|)'", "\"$1\""),
          new Habit("foreign", "=>|≥", ">="), new Habit("foreign", "=<|≤", "<="),
          new Habit("foreign", "<>|≠", "!="), new Habit("foreign", "\\b(?:and|AND)\\b", "&&"),
          new Habit("foreign", "\\b(?:or|OR)\\b", "||"),
          new Habit("foreign", "\\b(?:elif|elsif|elseif)\\b", "else if"),
          new Habit("bare.condition", "\\b(if|while) +([^(].*?) *\\{", "$1 ($2) {"),
          new Habit("commas.in.for", "\\b(for *\\([^,;]*)[,;]([^,;]*)[,;]", "$1;$2;"),
          new Habit("missing.plus",
              TEXT + "(?= *[\\p{L}\\d_(\"])|[\\p{L}\\d_)\\]](?<!return|case)(?= *\")", "$0 +"));

  private ForeignSyntax() {}

  /** Adds the change after which that line has no error. Null if there is none. */
  static Found onLineAt(Change.Sheet sheet, int position) throws IOException {
    Unit unit = sheet.unit;
    int start = unit.startOfLineAt(position);
    String line = unit.text.substring(start, unit.endOfLineAt(start));
    for (Habit habit : line.length() > LONGEST_LINE ? List.<Habit>of() : HABITS) {
      Matcher matcher = Pattern.compile(habit.pattern + "|" + UNTOUCHED).matcher(line);
      StringBuilder rewritten = new StringBuilder();
      String written = "";
      while (matcher.find()) {
        if (matcher.group("untouched") == null) {
          written = matcher.group();
          matcher.appendReplacement(rewritten, habit.replacement);
        }
      }
      Splice splice =
          new Splice(start, start + line.length(), matcher.appendTail(rewritten).toString());
      if (!splice.text().equals(line) && clearsLine(unit, splice)) {
        sheet.changes.clear();
        sheet.add(null, splice, Change.Kind.PUNCTUATION, 1);
        return new Found(habit.code, written, habit.replacement);
      }
    }
    return null;
  }

  private static boolean clearsLine(Unit unit, Splice splice) throws IOException {
    String text = Splice.apply(List.of(splice), unit.text, 0, unit.text.length());
    List<Compilation.Source> sources =
        unit.analysis.units.stream()
            .map(one -> one == unit ? one.source.withText(text) : one.source)
            .toList();
    return unit.analysis.with(sources).errorsIn(unit).stream().noneMatch(
        error -> error.getLineNumber() == unit.lineAt(splice.start()));
  }
}
