package grader;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * Compiles one solution after another to a jar.
 *
 * <p>Each line of stdin is a call with an array of strings: NAMES, METHODS, TESTED, and then each
 * source's name and text. The jar's main class is the one with METHODS, and NAMES settles a tie;
 * both are separated by commas. TESTED, unless empty, is the signature to make a {@link Swap} build
 * for. The reply is 0 and the jar, 1 and what is wrong with the source, or 2 and what the teacher
 * has to decide.
 */
public final class Compile {
  private final Channel channel = new Channel();
  private final Javac javac = new Javac();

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

  private void serve(String[] request) throws IOException {
    List<String> names = List.of(request[0].split(","));
    List<String> methods = List.of(request[1].split(","));
    Signature tested = request[2].isEmpty() ? null : Signature.parse(request[2]);
    List<Compilation.Source> sources = new ArrayList<>();
    for (int i = 3; i < request.length; i += 2) {
      sources.add(new Compilation.Source(request[i], request[i + 1]));
    }

    Compilation.Source first = sources.get(0);
    Compilation whole = new Compilation(javac, sources, tested);
    Compilation usable = whole;
    // A file that the solution does not need, such as a JUnit test, may fail to compile.
    while (!usable.succeeded() && sources.removeAll(usable.faultySources())) {
      usable = new Compilation(javac, sources, tested);
    }
    List<String> entries = usable.succeeded() ? usable.classesWith(methods, names) : List.of();
    if (!whole.succeeded() && (entries.isEmpty() || !sources.contains(first))) {
      refuse('1', whole.errors());
    } else if (entries.isEmpty()) {
      refuse('1',
          "no class has a method named " + String.join(" or ", methods)
              + usable.lookalikes(methods));
    } else if (entries.size() > 1) {
      refuse('2', "duplicate class: any of " + entries + " could be the solution");
    } else {
      channel.reply('0', new Jar(entries.get(0), usable.classes()).toBytes());
    }
  }

  private void refuse(char status, String reason) throws IOException {
    channel.reply(status, reason.getBytes(StandardCharsets.UTF_8));
  }
}
