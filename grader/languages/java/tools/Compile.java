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
 * <p>Each line of stdin is a call with an array of strings: NAMES, METHODS, TESTED, SPARE, and then
 * each source's name and text. The jar's main class is the one with METHODS, and NAMES settles a
 * tie; both are separated by commas. TESTED, unless empty, is the signature to make a {@link Swap}
 * build for. The last SPARE sources are compiled only if javac asks for them.
 *
 * <p>The reply is 0 and the jar, 1 and what is wrong with the source, or 2 and what the teacher has
 * to decide. The jar's notes are "keyboard" if it starts from {@link Keyboard}, and the indexes of
 * the spare sources in it.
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
    int firstSpare = request.length - 2 * Integer.parseInt(request[3]);
    List<Compilation.Source> sources = new ArrayList<>();
    List<Compilation.Source> spare = new ArrayList<>();
    for (int i = 4; i < request.length; i += 2) {
      (i < firstSpare ? sources : spare).add(new Compilation.Source(request[i], request[i + 1]));
    }
    sources.subList(1, sources.size()).removeIf(Compilation.Source::declaresModule);

    Compilation whole = new Compilation(javac, sources, tested);
    Compilation usable = whole;
    if (!whole.succeeded() && sources.size() + spare.size() > 1) {
      SourcePath path = new SourcePath(javac, sources, spare);
      List<Compilation.Source> needed = path.withNeeds(sources.subList(0, 1));
      usable = new Compilation(javac, needed, tested);
      if (!usable.succeeded()) {
        refuse('1', usable.errors());
        return;
      }
      // The other files stay if they compile: they may be tests, but also drafts, or need JUnit.
      for (Compilation.Source other : sources) {
        if (!needed.contains(other)) {
          List<Compilation.Source> more = new ArrayList<>(needed);
          more.add(other);
          more = path.withNeeds(more);
          Compilation larger = new Compilation(javac, more, tested);
          if (larger.succeeded()) {
            needed = more;
            usable = larger;
          }
        }
      }
      sources = needed;
    }
    List<String> entries = usable.succeeded() ? usable.classesWith(methods, names) : List.of();
    if (!whole.succeeded() && entries.isEmpty()) {
      refuse('1', whole.errors());
    } else if (entries.isEmpty()) {
      refuse('1',
          "no class has a method named " + String.join(" or ", methods)
              + usable.lookalikes(methods));
    } else if (entries.size() > 1) {
      refuse('2', "duplicate class: any of " + entries + " could be the solution");
    } else {
      Jar jar = new Jar(entries.get(0), usable.classes());
      boolean keyboard = request[1].equals("main") && usable.needsKeyboard(jar.mainClass());
      StringBuilder notes = new StringBuilder(keyboard ? "keyboard" : "");
      for (int i = 0; i < spare.size(); i++) {
        notes.append(sources.contains(spare.get(i)) ? " " + i : "");
      }
      channel.reply('0', jar.toBytes(keyboard, notes.toString()));
    }
  }

  private void refuse(char status, String reason) throws IOException {
    channel.reply(status, reason.getBytes(StandardCharsets.UTF_8));
  }
}
