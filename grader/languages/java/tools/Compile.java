package grader;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;

/**
 * Compiles one solution after another.
 *
 * <p>Each line of stdin is a call with an array of strings, a {@link Request}. The reply is 0 and
 * the product of its job, or the status of a {@link Refusal} and its reason. A product's last line
 * has notes: the indexes of the spare sources in it, "keyboard" for a jar that starts from {@link
 * Keyboard}, "main=" with the class of a program that needs no library, "instrumented" for a
 * program that needs the {@link RehearsalServer}, "left-out=" with the errors of the files that
 * trials go without, and what {@link Swap#noteOn} and {@link Snippet#noteOn} give.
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
    return switch (String.join("", request.texts("job"))) {
      case "snippets" -> new SnippetBuild(request).toBundle();
      case "syntax" -> Snippet.syntaxErrorsIn(request);
      case "tests" -> new TestsBuild(request).toBundle();
      case "classes" -> TestsBuild.classesOf(request);
      case "parts" -> TestParts.job(request);
      case "rules" -> ReadCode.outline(request);
      case "mistake" -> Mistake.job(request);
      case "lookalikes" -> Lookalikes.job(request);
      case "literals" -> Texts.job(request);
      case "instrument" -> Instrumenter.job(request);
      case "slips" -> Proposals.slips(request);
      case "edits" -> Proposals.job(request);
      default -> new ProgramBuild(request).toJar();
    };
  }
}
