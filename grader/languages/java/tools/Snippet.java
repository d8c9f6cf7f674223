package grader;

import com.sun.source.tree.ImportTree;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;

/** Makes a class of a snippet's statements. */
final class Snippet {
  private Snippet() {}

  static String className(int index) {
    return "Snippet$" + index;
  }

  static List<Parsed> allIn(Request request, Javac javac) throws IOException {
    List<Parsed> snippets = new ArrayList<>();
    for (Compilation.Source code : request.files("snippet")) {
      snippets.add(wrapped(javac, code, snippets.size()));
    }
    return snippets;
  }

  /** A line of notes. Syntax that this JDK is too old for is no mistake of the teacher's. */
  static byte[] syntaxErrorsIn(Request request) throws IOException {
    List<Parsed> snippets = allIn(request, new Javac());
    StringBuilder notes = new StringBuilder("\n");
    for (int i = 0; i < snippets.size(); i++) {
      List<Diagnostic<?>> errors = snippets.get(i).errors;
      if (!errors.isEmpty() && Lacks.behind(errors.get(0)) == null) {
        long lastLine = request.texts("snippet").get(i).lines().count();
        notes.append(noteOn(i, Math.min(errors.get(0).getLineNumber(), lastLine),
            errors.get(0).getMessage(Locale.ROOT)));
      }
    }
    return notes.toString().getBytes(StandardCharsets.US_ASCII);
  }

  /** Says why one does not compile. */
  static String noteOn(int index, long line, String cause) {
    return " unbuilt=" + index + "=" + line + "=" + Wire.write(cause);
  }

  /** Its imports stay above the method, and each line keeps its number. */
  private static Parsed wrapped(Javac javac, Compilation.Source code, int index)
      throws IOException {
    Parsed bare = new Parsed(javac, code);
    int start = 0;
    for (ImportTree line : bare.tree.getImports()) {
      int end = bare.edits().endOf(line);
      if (bare.errors.isEmpty() || end <= bare.errors.get(0).getPosition()) {
        start = Math.max(start, end);
      }
    }
    return new Parsed(javac,
        code.withText(code.text().substring(0, start) + " class " + className(index)
            + " { static void run() throws java.lang.Throwable { " + code.text().substring(start)
            + "\n} }"));
  }
}
