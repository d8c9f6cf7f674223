package grader;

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
      String start = " class " + className(snippets.size())
          + " { static void run() throws java.lang.Throwable { ";
      snippets.add(new Parsed(javac, code).wrapped(javac, start, "\n} }"));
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
}
