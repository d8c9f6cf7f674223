package grader;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;

/**
 * One run of an instrumented solution: of its program, of {@link Harness} or of {@link Trials}. The
 * order and the reply are those of explain/java/rehearsal_jvm.cpp.
 */
final class RehearsedRun implements Runnable, Channel.Host {
  private static final long GRACE_MILLIS = 200;
  private static final int MAX_FRAMES = 10;
  private static Jar program;
  private static boolean wantsKeyboard;

  private final String tool;
  private final String[] arguments;
  private final Screen screen;
  private final boolean isTraced;
  private final ThreadGroup group = new QuietGroup();
  private final StringBuilder channel = new StringBuilder();
  private TypedInput typed;
  private volatile boolean hasEnded;
  private int exitCode;

  RehearsedRun(Wire order, OutputStream out) throws IOException {
    tool = (String) order.read(String.class);
    arguments = (String[]) order.read(String[].class);
    GraderCounter.reset(
        order.readInt(), order.readInt(), order.readInt(), (Long) order.read(long.class));
    List<String> tracedFiles = List.of((String[]) order.read(String[].class));
    isTraced = !tracedFiles.isEmpty();
    screen = new Screen(out, tracedFiles);
    String typing = (String) order.read(String.class);
    byte[] input = order.readBytes();
    while (order.hasMore()) {
      File file = new File((String) order.read(String.class)).getAbsoluteFile();
      file.getParentFile().mkdirs();
      Files.write(file.toPath(), order.readBytes());
    }
    if (tool.isEmpty() && program == null) {
      readProgram(arguments[0]);
    }
    if (!typing.isEmpty() || wantsKeyboard) {
      typed = new TypedInput(input, screen, typing.equals("dialogue"));
    }
    System.setIn(typed != null ? typed : new ByteArrayInputStream(input));
    System.setOut(new PrintStream(screen));
    System.setErr(new PrintStream(typing.equals("dialogue") ? screen : Streams.newStderr()));
    Streams.screen = screen;
    Channel.host = this;
  }

  Records execute() throws InterruptedException {
    Thread main = new Thread(group, this, "main");
    main.start();
    main.join();
    // A program lasts as long as its threads do.
    for (Thread thread : tool.isEmpty() ? threads() : List.<Thread>of()) {
      while (thread.isAlive() && !thread.isDaemon() && !isStopped()) {
        thread.join(GRACE_MILLIS);
      }
    }
    hasEnded = true;
    GraderCounter.stop();
    return reply();
  }

  boolean leftThreads() throws InterruptedException {
    for (Thread thread : threads()) {
      thread.join(GRACE_MILLIS);
      if (thread.isAlive()) {
        return true;
      }
    }
    return false;
  }

  @Override
  public void run() {
    try {
      switch (tool) {
        case "Harness" -> Harness.main(arguments);
        case "Trials" -> Trials.main(arguments);
        default -> runProgram();
      }
    } catch (InvocationTargetException wrapper) {
      fail(wrapper.getCause());
    } catch (Exception | Error failure) {
      fail(failure);
    }
  }

  /** A call or a trial that ran out of steps is slow, whatever it made of the error. */
  @Override
  public synchronized void take(String record) {
    if (!hasEnded && GraderCounter.isSpent) {
      String token = tool.equals("Trials") ? channel.substring(0, channel.indexOf(" ") + 1) : "";
      channel.append(token).append("slow\n").append(token).append("restart\n");
    }
    if (hasEnded || isStopped()) {
      halt();
    }
    channel.append(record).append('\n');
    GraderCounter.renewLimit();
  }

  @Override
  public void halt() {
    hasEnded = true;
    throw new GraderCounter.Stop();
  }

  private static boolean isStopped() {
    return GraderCounter.isSpent || GraderCounter.exitCode != null;
  }

  private static void readProgram(String path) throws IOException {
    program = Jar.read(path, "");
    wantsKeyboard = program.mainClass().equals(Keyboard.class.getName());
    if (wantsKeyboard) {
      try (JarFile file = new JarFile(path, false)) {
        program = program.startingFrom(
            file.getManifest().getMainAttributes().getValue(Attributes.Name.IMPLEMENTATION_TITLE));
      }
    }
  }

  private void runProgram() throws ReflectiveOperationException {
    Method main =
        Class.forName(program.mainClass(), true, program.load()).getMethod("main", String[].class);
    main.setAccessible(true);
    main.invoke(null, (Object) Arrays.copyOfRange(arguments, 1, arguments.length));
  }

  private void fail(Throwable failure) {
    if (!isStopped() && !(failure instanceof GraderCounter.Stop)) {
      exitCode = 1;
      PrintStream err = Streams.newStderr();
      err.println("Exception in thread \"main\" " + failure.getClass().getName());
      Arrays.stream(failure.getStackTrace())
          .limit(MAX_FRAMES)
          .forEach(frame -> err.println("\tat " + frame));
    }
  }

  private List<Thread> threads() {
    Thread[] alive = new Thread[2 * group.activeCount() + 2];
    return new ArrayList<>(Arrays.asList(alive).subList(0, group.enumerate(alive)));
  }

  private synchronized Records reply() {
    Records reply = new Records();
    reply.add("exited", GraderCounter.exitCode != null ? GraderCounter.exitCode : exitCode);
    reply.add("channel", channel.toString());
    long most =
        tool.isEmpty() && !GraderCounter.isSpent ? GraderCounter.steps : GraderCounter.mostSteps;
    reply.add("steps", GraderCounter.steps, most);
    if (typed != null) {
      typed.waits.forEach(size -> reply.add("waited", size));
      if (typed.isLeftWaiting) {
        reply.add("waiting");
      }
    }
    if (GraderCounter.isSpent) {
      reply.add("spent");
    }
    List<Object> reached = new ArrayList<>();
    for (int place = 0; place < GraderCounter.reached.length; place++) {
      if (GraderCounter.reached[place]) {
        reached.add(place);
      }
      if (isTraced && GraderCounter.isSpent && GraderCounter.isStuckAt(place)) {
        reply.add("stuck", place);
      }
    }
    reply.add("reached", reached.toArray());
    if (isTraced) {
      screen.addTo(reply);
    }
    return reply;
  }

  /** Its threads are meant to die of being stopped. */
  private static final class QuietGroup extends ThreadGroup {
    QuietGroup() {
      super("main");
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {}
  }
}
