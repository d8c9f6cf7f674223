package grader;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;

/** Speaks trials/protocol.md: {@code Trials snippets|tests BUNDLE JAR...}. */
public final class Trials {
  /** One kind of trial. */
  interface Runner {
    /** Returns its record. */
    String run(String name) throws InterruptedException;
  }

  /** For loading its own classes, and any of the JDK's that it is the first to use. */
  private static final long MILLIS_FOR_LOADING = 200;

  private final Channel channel = new Channel();
  private final Bundle bundle;
  private final List<String> libraries;
  private final String token;
  private final long cpuMillis;
  private final long idleMillis;
  private final Properties properties = System.getProperties();
  private final Locale locale = Locale.getDefault();
  private boolean isUnfit;

  private Trials(String[] arguments, String[] header) throws IOException {
    bundle = Bundle.read(arguments[1]);
    libraries = Arrays.asList(arguments).subList(2, arguments.length);
    token = header[0];
    cpuMillis = Long.parseLong(header[1]);
    idleMillis = Long.parseLong(header[2]);
  }

  public static void main(String[] arguments)
      throws IOException, InterruptedException, ReflectiveOperationException {
    String[] lines = new String(System.in.readAllBytes(), StandardCharsets.US_ASCII).split("\n");
    Trials trials = new Trials(arguments, lines[0].split(" "));
    Runner runner =
        arguments[0].equals("tests") ? new TestRunner(trials) : new SnippetRunner(trials);
    trials.send("ready");
    if (lines.length > 1 && lines[1].equals("list")) {
      ((TestRunner) runner).list();
    } else {
      trials.runAll(runner, Arrays.asList(lines).subList(1, lines.length));
    }
    trials.channel.send("\ndone");
    Channel.halt();
  }

  Bundle bundle() {
    return bundle;
  }

  List<String> libraries() {
    return libraries;
  }

  String token() {
    return token;
  }

  void send(String record) {
    channel.send(token + " " + record);
  }

  /** Exits at once, whatever the student's threads are doing. */
  synchronized void sendAndRestart(String record) {
    send(record);
    send("restart");
    Channel.halt();
  }

  void markUnfit() {
    isUnfit = true;
  }

  /** Puts back what a trial may have set for the whole JVM, and gives the classes anew. */
  ClassLoader renew() {
    System.setProperties((Properties) properties.clone());
    Locale.setDefault(locale);
    TimeZone.setDefault(null);
    Streams.silence();
    ClassLoader loader = new TrialLoader(bundle.classes, libraries);
    loader.setDefaultAssertionStatus(true);
    return loader;
  }

  TimedThreads newThreads() {
    return new TimedThreads(cpuMillis + MILLIS_FOR_LOADING, idleMillis);
  }

  private void runAll(Runner runner, List<String> requests) throws InterruptedException {
    String folder = stateOf(new File("."));
    for (int i = 0; i < requests.size(); i++) {
      byte[] name = HexFormat.of().parseHex(requests.get(i).substring("run x".length()));
      String record = runner.run(new String(name, StandardCharsets.UTF_8));
      if (i + 1 < requests.size() && (isUnfit || !folder.equals(stateOf(new File("."))))) {
        sendAndRestart(record);
      }
      send(record);
    }
  }

  private static String stateOf(File file) {
    File[] inside = file.listFiles();
    if (inside == null) {
      return file.getName() + "/" + file.length() + "/" + file.lastModified();
    }
    Arrays.sort(inside);
    StringBuilder state = new StringBuilder(file.getName());
    for (File child : inside) {
      state.append('/').append(Files.isSymbolicLink(child.toPath()) ? "link" : stateOf(child));
    }
    return state.append("//").toString();
  }
}
