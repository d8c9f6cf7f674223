package grader;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a trial threw, as a record of trials/protocol.md. */
final class Failure {
  private static final int MAX_FRAMES = 5;
  private static final int MAX_CAUSES = 8;
  private static final int MAX_TEXT = 4000;

  /** How JUnit 4 and 5, Hamcrest and AssertJ word a comparison. */
  private static final Pattern COMPARISON = Pattern.compile(
      "(?s)[Ee]xpected: ?(?:<(.*)> but was: ?<(.*)>|(.*)\n *but(?:: was| was:|:) (.*))$");
  private static final Pattern TIMEOUT = Pattern.compile("timed out after|exceeded timeout of");

  private final Throwable thrown;
  private final Map<String, String> studentsFiles;

  Failure(Throwable outermost, Trials trials) {
    Throwable cause = outermost;
    while (
        (cause instanceof ExceptionInInitializerError || cause instanceof InvocationTargetException)
        && cause.getCause() != null) {
      cause = cause.getCause();
    }
    thrown = cause;
    studentsFiles = trials.bundle().studentsFileByClass;
    // It can leave any class half initialised.
    if (thrown instanceof StackOverflowError) {
      trials.markUnfit();
    }
  }

  boolean isTimeout() {
    String type = thrown.getClass().getName();
    return (type.startsWith("org.") || type.equals("java.util.concurrent.TimeoutException"))
        && TIMEOUT.matcher(message()).find();
  }

  String ofTest() {
    if (!(thrown instanceof AssertionError) && !isTimeout()) {
      return asThrown();
    }
    String[] values = comparedValues();
    return "failed " + word(message()) + " " + word(values[0]) + " " + word(values[1]) + " "
        + place();
  }

  String asThrown() {
    List<String> types = new ArrayList<>();
    List<String> inFull = new ArrayList<>();
    for (Class<?> type = thrown.getClass(); type != Object.class; type = type.getSuperclass()) {
      types.add(type.getSimpleName());
      inFull.add(type.getName().replace('$', '.'));
    }
    types.addAll(inFull);
    return "threw " + word(String.join(" ", types).strip()) + " " + word(message()) + " " + place();
  }

  private String message() {
    try {
      return thrown.getMessage() == null ? "" : thrown.getMessage().strip();
    } catch (RuntimeException | StackOverflowError studentsOwn) {
      return "";
    }
  }

  /** The exception's own are whole, where its message abridges them. */
  private String[] comparedValues() {
    try {
      Object expected = thrown.getClass().getMethod("getExpected").invoke(thrown);
      Object got = thrown.getClass().getMethod("getActual").invoke(thrown);
      if (expected != null && got != null) {
        return new String[] {textOf(expected), textOf(got)};
      }
    } catch (ReflectiveOperationException plainError) {
      // Then only the message has them.
    }
    Matcher parts = COMPARISON.matcher(shortened(message()));
    if (!parts.find()) {
      return new String[] {"", ""};
    }
    int first = parts.group(1) != null ? 1 : 3;
    return new String[] {parts.group(first), parts.group(first + 1)};
  }

  private static String textOf(Object value) throws ReflectiveOperationException {
    return value instanceof String text
        ? text
        : String.valueOf(value.getClass().getMethod("getStringRepresentation").invoke(value));
  }

  /** FILE LINE LOG, from the first of the causes that passed through the student's code. */
  private String place() {
    Throwable cause = thrown;
    for (int depth = 0; cause != null && depth < MAX_CAUSES; depth++, cause = cause.getCause()) {
      List<StackTraceElement> frames = new ArrayList<>();
      List<String> log = new ArrayList<>();
      for (StackTraceElement frame : cause.getStackTrace()) {
        if (studentsFiles.containsKey(frame.getClassName()) && frames.size() < MAX_FRAMES) {
          frames.add(frame);
          log.add("at " + Names.simple(frame.getClassName()) + "." + frame.getMethodName() + "("
              + frame.getFileName() + ":" + frame.getLineNumber() + ")");
        }
      }
      if (!frames.isEmpty()) {
        return word(studentsFiles.get(frames.get(0).getClassName())) + " "
            + Math.max(0, frames.get(0).getLineNumber()) + " " + word(String.join("\n", log));
      }
    }
    return "x 0 x";
  }

  private static String shortened(String text) {
    return text.length() > MAX_TEXT ? text.substring(0, MAX_TEXT) + "…" : text;
  }

  private static String word(String text) {
    return Wire.write(shortened(text));
  }
}
