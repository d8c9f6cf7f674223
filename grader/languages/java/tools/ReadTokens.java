package grader;

import java.io.IOException;
import java.io.Writer;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/**
 * Asks javac's scanner for the tokens of many files; see similar/tokens/lexer_tool.hpp. The scanner
 * is no part of the public API, so it is reached by reflection.
 */
final class ReadTokens {
  private static final String JAVAC = "com.sun.tools.javac.";
  private static final int FIXED = 0;
  private static final int NAME = 1;
  private static final int TEXT = 2;
  private static final int END = 4;

  private final Object factory;
  private final Method newScanner;
  private final Method advance;
  private final Method current;
  private final Field kind;
  private final Field begin;
  private final Field end;

  private ReadTokens() throws IOException, ReflectiveOperationException {
    Object task =
        Javac.compiler().getTask(Writer.nullWriter(), null, ignored -> {}, null, null, null);
    Object context = javacClass("api.BasicJavacTask").getMethod("getContext").invoke(task);
    // Errors are ignored, but cannot be reported without a file to be in.
    Object log = instanceOf("util.Log", context);
    log.getClass()
        .getMethod("useSource", JavaFileObject.class)
        .invoke(log, new SimpleJavaFileObject(URI.create("Any.java"), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoreErrors) {
            return "";
          }
        });
    factory = instanceOf("parser.ScannerFactory", context);
    newScanner = factory.getClass().getMethod("newScanner", CharSequence.class, boolean.class);
    advance = javacClass("parser.Scanner").getMethod("nextToken");
    current = javacClass("parser.Scanner").getMethod("token");
    Class<?> tokens = javacClass("parser.Tokens$Token");
    kind = tokens.getField("kind");
    begin = tokens.getField("pos");
    end = tokens.getField("endPos");
  }

  public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
    ReadTokens reader = new ReadTokens();
    ByteBuffer input = ByteBuffer.wrap(System.in.readAllBytes()).order(ByteOrder.nativeOrder());
    while (input.hasRemaining()) {
      byte[] text = new byte[input.getInt()];
      input.get(text);
      ByteBuffer tokens = reader.tokensOf(new String(text, StandardCharsets.UTF_8));
      System.out.write(tokens.array(), 0, tokens.position());
    }
    System.out.flush();
  }

  private ByteBuffer tokensOf(String text) throws ReflectiveOperationException {
    int[] offsets = utf8Offsets(text);
    ByteBuffer tokens =
        ByteBuffer.allocate(3 * Integer.BYTES * offsets.length).order(ByteOrder.nativeOrder());
    Object scanner = newScanner.invoke(factory, text, false);
    for (int count = 0; count < text.length(); ++count) {
      advance.invoke(scanner);
      Object token = current.invoke(scanner);
      String name = ((Enum<?>) kind.get(token)).name();
      if (name.equals("EOF")) {
        break;
      }
      int last = Math.min(end.getInt(token), text.length());
      int first = Math.min(begin.getInt(token), last);
      tokens.putInt(numberOf(name)).putInt(offsets[first]).putInt(offsets[last]);
    }
    return tokens.putInt(END).putInt(0).putInt(0);
  }

  private static int numberOf(String tokenKind) {
    return switch (tokenKind) {
      case "IDENTIFIER" -> NAME;
      case "STRINGLITERAL", "CHARLITERAL" -> TEXT;
      default -> FIXED;
    };
  }

  static int[] utf8Offsets(String text) {
    int[] offsets = new int[text.length() + 1];
    for (int index = 0; index < text.length(); ++index) {
      char unit = text.charAt(index);
      int bytes = unit < 0x80 ? 1 : unit < 0x800 || Character.isSurrogate(unit) ? 2 : 3;
      offsets[index + 1] = offsets[index] + bytes;
    }
    return offsets;
  }

  private static Object instanceOf(String name, Object context)
      throws ReflectiveOperationException {
    return javacClass(name).getMethod("instance", javacClass("util.Context")).invoke(null, context);
  }

  private static Class<?> javacClass(String name) throws ClassNotFoundException {
    return Class.forName(JAVAC + name);
  }
}
