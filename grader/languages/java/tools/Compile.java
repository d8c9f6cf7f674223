package grader;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;

/**
 * Compiles one solution after another to a jar.
 *
 * <p>Each line of stdin is a call with an array of strings, a {@link Request}. The reply is 0 and
 * the jar, or the status of a {@link Refusal} and its reason. The jar's notes are "keyboard" if it
 * starts from {@link Keyboard}, and the indexes of the spare sources in it.
 */
public final class Compile {
  private final Channel channel = new Channel();

  private Compile() throws IOException {}

  public static void main(String[] arguments) throws IOException {
    Compile compiler = new Compile();
    BufferedReader requests =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII));
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      Wire words = new Wire((line + "\n").getBytes(StandardCharsets.US_ASCII));
      words.readInt();
      compiler.serve((String[]) words.read(String[].class));
    }
  }

  private void serve(String[] words) throws IOException {
    try {
      channel.reply('0', build(new Request(words)));
    } catch (Refusal refusal) {
      channel.reply(refusal.status, refusal.getMessage().getBytes(StandardCharsets.UTF_8));
    }
  }

  private static byte[] build(Request request) throws IOException, Refusal {
    if (request.texts("job").contains("rules")) {
      return ReadCode.outline(request);
    }
    return new ProgramBuild(request).toJar();
  }
}
