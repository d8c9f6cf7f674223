package grader;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Calls a student's methods: {@code Harness JAR CPU_MILLIS IDLE_MILLIS SIGNATURE...}.
 *
 * <p>One thread makes the calls listed on stdin and sends their results; the main thread times it.
 * wire.hpp has the format.
 */
public final class Harness implements Runnable {
  private static final int MAX_FRAMES = 5;
  private static final int MAX_THREADS_LEFT = 24;

  private final Jar jar;
  private final List<Signature> functions = new ArrayList<>();
  private final Wire calls = new Wire(System.in.readAllBytes());
  private final Channel channel = new Channel();
  private final Watchdog watchdog;
  private Subject subject;
  private Statics statics;

  private Harness(String[] arguments) throws IOException, ClassNotFoundException {
    jar = Jar.read(arguments[0], "");
    watchdog = new Watchdog(channel, Long.parseLong(arguments[1]), Long.parseLong(arguments[2]));
    for (int i = 3; i < arguments.length; i++) {
      functions.add(Signature.parse(arguments[i]));
    }
    subject = new Subject(jar);
  }

  public static void main(String[] arguments)
      throws IOException, ClassNotFoundException, InterruptedException {
    Harness harness = new Harness(arguments);
    System.setIn(InputStream.nullInputStream());
    Prints.SINK.becomeSystemOut();
    System.setErr(new PrintStream(OutputStream.nullOutputStream()));
    harness.channel.send("ready");
    harness.watchdog.watch(new Thread(harness, "main"));
    Channel.halt();
  }

  @Override
  public void run() {
    while (calls.hasMore()) {
      Signature function = functions.get(calls.readInt());
      Object[] arguments = calls.readAll(function.parameters());
      if (function.prints()) {
        Prints.SINK.limitTo((Long) calls.read(long.class));
        Prints.SINK.becomeSystemOut();
      }
      try {
        watchdog.finishCall(make(function, arguments));
      } catch (Subject.Mistyped unfit) {
        watchdog.finishCall("mistyped " + unfit.part + " " + Wire.write(unfit.getMessage()));
      } catch (InvocationTargetException wrapper) {
        report(wrapper.getCause());
      } catch (ReflectiveOperationException | RuntimeException | Error failure) {
        report(failure);
      }
      Thread.interrupted(); // Clears the flag, if the call set it.
      if (Thread.activeCount() > MAX_THREADS_LEFT) {
        channel.restart(); // Or they would count against a later call.
      }
    }
    channel.finish();
  }

  private String make(Signature function, Object[] arguments) throws ReflectiveOperationException {
    if (subject.find(function) == null) {
      return "absent " + Wire.write(subject.lookalikes(function));
    }
    renewSubject();
    Object[] before = Values.copyOfAll(arguments);
    Object[] parts = subject.answerTo(function, arguments);
    for (int i = 0; i < function.inout().size(); i++) {
      before[function.inout().get(i)] = arguments[function.inout().get(i)];
    }
    String record = Arrays.deepEquals(arguments, before) ? "returned" : "changed";
    for (Object part : parts) {
      record
      = record.concat(" ").concat(Wire.write(part));
    }
    return record;
  }

  private void renewSubject() throws ReflectiveOperationException {
    if (statics == null) {
      subject = new Subject(jar); // Anew, in case its initialiser threw in the last call.
      statics = new Statics(subject, withoutTests(jar));
    } else if (!statics.restore()) {
      subject = new Subject(jar);
    }
  }

  /** The classes that the functions lead to. The static fields of a test's need not be renewed. */
  private static Jar withoutTests(Jar all) {
    Map<String, byte[]> reached = new HashMap<>();
    Deque<String> next = new ArrayDeque<>(List.of(all.mainClass()));
    next.addAll(all.homes().values());
    while (!next.isEmpty()) {
      byte[] code = all.classes().get(next.peek());
      if (reached.put(next.pop(), code) == null) {
        String constants = new String(code, StandardCharsets.UTF_8).replace('/', '.');
        for (String name : all.classes().keySet()) {
          if (constants.contains(name)) {
            next.add(name);
          }
        }
      }
    }
    return new Jar(all.mainClass(), all.homes(), reached, all.libraries());
  }

  private void report(Throwable failure) {
    Throwable cause = failure instanceof ExceptionInInitializerError && failure.getCause() != null
        ? failure.getCause()
        : failure;
    if (cause instanceof OutOfMemoryError) {
      channel.sendAndRestart("memory");
    }
    if (cause instanceof Prints.TooMuch) {
      watchdog.finishCall("verbose");
      return;
    }
    StringBuilder text = new StringBuilder(cause.toString().replace('\n', ' '));
    int frames = 0;
    for (StackTraceElement frame : cause.getStackTrace()) {
      if (jar.classes().containsKey(frame.getClassName()) && frames++ < MAX_FRAMES) {
        text.append("\nat ").append(frame);
      }
    }
    String record = "threw " + Wire.write(text.toString());
    // Overflowing the stack is slow, and can leave any class half initialised.
    if (cause instanceof StackOverflowError) {
      channel.sendAndRestart(record);
    }
    watchdog.finishCall(record);
  }
}
