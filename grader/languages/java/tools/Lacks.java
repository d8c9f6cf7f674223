package grader;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;

/** Tells the errors of javac that the student's own machine would not have given. */
final class Lacks {
  /** Well known, so that one which is missing is not a package that the student forgot. */
  private static final List<String> LIBRARIES =
      List.of("acm", "com.fasterxml", "com.google", "com.opencsv", "edu.princeton.cs", "io.vavr",
          "it.unimi.dsi", "jakarta", "javafx", "javax.activation", "javax.annotation",
          "javax.inject", "javax.persistence", "javax.servlet", "javax.validation",
          "javax.xml.bind", "junit", "kotlin", "lombok", "org.apache", "org.assertj", "org.eclipse",
          "org.hamcrest", "org.jetbrains", "org.jgrapht", "org.joda", "org.json", "org.junit",
          "org.mockito", "org.slf4j", "org.springframework", "org.testng", "processing.core");

  /** IDEs suggest these methods of Java 21 in place of older ways. */
  private static final Pattern NEWER_METHOD = Pattern.compile(
      "(?s).*method (((get|add|remove)(First|Last)|reversed)\\(.*java\\.util\\.\\w*(List|Set|Stack"
      + "|Vector|Deque|Map)\\b|clamp\\(.*java\\.lang\\.Math|repeat\\(.*java\\.lang\\.StringBu).*");

  private Lacks() {}

  static boolean isOfLibrary(String name) {
    return Names.isUnder(name, LIBRARIES);
  }

  static void refuseIfBehind(Diagnostic<?> error) throws Refusal {
    if (behind(error) != null) {
      throw Refusal.ofLacking(behind(error));
    }
  }

  /** What this machine lacks, or null if the error is the student's. */
  static String behind(Diagnostic<?> error) {
    String code = error.getCode();
    String message = error.getMessage(Locale.ROOT);
    if (code.equals("compiler.err.doesnt.exist")) {
      String name = message.split(" ")[1];
      return isOfLibrary(name) ? name : null;
    }
    int version = Runtime.version().feature();
    if (code.equals("compiler.err.cant.access") && message.contains("has wrong version")) {
      return "Java " + (version + 1) + "+";
    }
    boolean newer = code.startsWith("compiler.err.preview.feature.disabled")
        || (version < 21 && code.startsWith("compiler.err.cant.resolve.location")
            && NEWER_METHOD.matcher(message).matches());
    return newer ? "Java " + (version < 21 ? 21 : version + 1) + "+" : null;
  }
}
