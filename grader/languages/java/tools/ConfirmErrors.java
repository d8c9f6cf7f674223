package grader;

import java.io.IOException;
import java.nio.charset.StandardCharsets;

/**
 * Checks what {@link OwnTests} reported. It takes the same arguments, but never loads the student's
 * jar.
 *
 * <p>Stdin has a line for each wrong version: the arguments on which it is said to err, as an
 * array. The channel gets "ready", and then "differs" for each version that does.
 */
final class ConfirmErrors {
  private ConfirmErrors() {}

  public static void main(String[] arguments) throws IOException, ClassNotFoundException {
    Channel channel = new Channel();
    Signature function = Signature.parse(arguments[0]);
    Subject right = new Subject(Jar.read(arguments[2], ""));
    String[] lines = new String(System.in.readAllBytes(), StandardCharsets.ISO_8859_1).split("\n");
    channel.send("ready");
    for (int i = 0; i < lines.length; i++) {
      Object[] values = parse(lines[i], function);
      Subject wrong = new Subject(Jar.read(arguments[3 + i], ""));
      if (values != null && right.refutes(function, values, wrong.outcomeOf(function, values))) {
        channel.send("differs");
      }
    }
    Runtime.getRuntime().halt(0);
  }

  /** Null unless the line holds arguments for the function. */
  private static Object[] parse(String line, Signature function) {
    try {
      Wire words = new Wire((line + "\n").getBytes(StandardCharsets.ISO_8859_1));
      int count = words.readInt();
      return line.isEmpty() || count != function.parameters().length
          ? null
          : words.readAll(function.parameters());
    } catch (RuntimeException | OutOfMemoryError nonsense) {
      return null;
    }
  }
}
