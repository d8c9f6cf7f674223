package grader;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;

/**
 * Runs a student's test methods against versions of one function:
 * {@code OwnTests SIGNATURE STUDENT_JAR RIGHT_JAR WRONG_JAR...}.
 *
 * <p>Each test meets the right version twice and then each wrong one; stdin says which of these
 * runs to start from. The channel gets the number of tests, and then for each run: how it ended, a
 * digest of what it printed and, if a wrong value was returned to it, the first arguments for which
 * that happened. The student's code could write such records itself, so {@link ConfirmErrors}
 * checks those arguments.
 */
public final class OwnTests implements Runnable, Function<Object[], Object> {
  private static final int MAX_TESTS = 100;
  private static final long LIMIT_MILLIS = 1000;
  private static final long LIMIT_WITH_JUNIT_MILLIS = 3000;

  private final Signature function;
  private final Jar student;
  private final Method declared;
  private final List<Jar> versions = new ArrayList<>();
  private final List<OwnTest> tests;
  private final int firstRun;
  private final Channel channel = new Channel();
  private final Watchdog watchdog;
  private final Subject right;
  private final Map<Object, Subject> stateless = new HashMap<>();

  private volatile Subject version;
  private volatile String misledBy = "";
  private volatile Digest printed = new Digest();

  private OwnTests(String[] arguments) throws IOException, ReflectiveOperationException {
    function = Signature.parse(arguments[0]);
    student = Jar.read(arguments[1], Swap.FOLDER);
    declared = new Subject(student).find(function);
    for (int i = 2; i < arguments.length; i++) {
      versions.add(Jar.read(arguments[i], ""));
    }
    versions.add(0, versions.get(0));
    right = new Subject(versions.get(0));
    version = right; // JUnit 4 makes a test's parameters as it lists them.
    System.getProperties().put(Swap.PROPERTY, this);
    System.getProperties().put(Swap.RANDOM_PROPERTY, new Random(1));
    List<Framework> frameworks =
        Drivers.load(Jar.read(arguments[1], "").classes(), student.libraries());
    List<OwnTest> all = OwnTest.allIn(student, frameworks);
    tests = all.subList(0, Math.min(all.size(), MAX_TESTS));
    firstRun = Integer.parseInt(new String(System.in.readAllBytes(), StandardCharsets.US_ASCII));
    long limit = frameworks.isEmpty() ? LIMIT_MILLIS : LIMIT_WITH_JUNIT_MILLIS;
    watchdog = new Watchdog(channel, limit, LIMIT_MILLIS) {
      @Override
      String overdue(boolean idle) {
        return report("hung");
      }
    };
  }

  public static void main(String[] arguments)
      throws IOException, ReflectiveOperationException, InterruptedException {
    OwnTests bench = new OwnTests(arguments);
    System.setIn(InputStream.nullInputStream());
    Runtime.getRuntime().addShutdownHook(new Thread() {
      @Override
      public void run() {
        bench.channel.send(bench.report("exited"));
      }
    });
    bench.channel.send(Integer.toString(bench.tests.size()));
    bench.watchdog.watch(new Thread(bench, "main"));
    Runtime.getRuntime().halt(0);
  }

  @Override
  public void run() {
    for (int run = firstRun; run < tests.size() * versions.size(); run++) {
      misledBy = "";
      System.getProperties().put(Swap.RANDOM_PROPERTY, new Random(1));
      printed = new Digest();
      System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
      System.setErr(System.out);
      String ending = "returned";
      try {
        version = fresh(run % versions.size(), versions.get(run % versions.size()));
        OwnTest test = tests.get(run / versions.size());
        if (!test.run(fresh(test.className(), student.startingFrom(test.className())))) {
          ending = "failed";
          printed = new Digest(); // So that one which always fails notices nothing.
        }
      } catch (InvocationTargetException wrapper) {
        ending = wrapper.getCause().getClass().getName();
        System.out.print(wrapper.getCause().getMessage());
      } catch (ReflectiveOperationException | RuntimeException | Error failure) {
        ending = failure.getClass().getName();
      }
      watchdog.finishCall(report(ending));
      Thread.interrupted(); // Clears the flag, if the test set it.
    }
    channel.finish();
  }

  /** What the student's function does instead of its own body. */
  @Override
  public Object apply(Object[] arguments) {
    Object[] plain = new Object[arguments.length];
    for (int i = 0; i < plain.length; i++) {
      plain[i] = Forms.plain(arguments[i], function.parameters()[i]);
    }
    Object outcome = version.outcomeOf(function, plain);
    if (misledBy.isEmpty() && right.refutes(function, plain, outcome)) {
      misledBy = " " + Wire.write(plain);
    }
    if (outcome instanceof Class<?> thrown) {
      throw new IllegalArgumentException(thrown.getName());
    }
    try {
      return handOver((Object[]) outcome, arguments);
    } catch (ReflectiveOperationException unmade) {
      throw new IllegalStateException(unmade);
    }
  }

  /** Gives the parts of an answer to a test, as the student's own function would. */
  private Object handOver(Object[] parts, Object[] arguments) throws ReflectiveOperationException {
    if (function.prints()) {
      System.out.print(parts[0]);
      return null;
    }
    if (declared == null) {
      return parts[0];
    }
    int part = parts.length - function.inout().size();
    for (int i : function.inout()) {
      Forms.refill(
          arguments[i], Forms.inForm(parts[part++], declared.getGenericParameterTypes()[i]));
    }
    return function.result() == void.class ? null
                                           : Forms.inForm(
                                                 parts[0], declared.getGenericReturnType());
  }

  /** Loads the classes anew, unless they would be no different from those loaded for this key. */
  private Subject fresh(Object key, Jar jar) throws ClassNotFoundException {
    Subject subject = stateless.get(key);
    if (subject == null) {
      subject = new Subject(jar);
      if (Statics.areAbsent(subject, jar)) {
        stateless.put(key, subject);
      }
    }
    return subject;
  }

  private String report(String ending) {
    return ending + " " + printed.value + misledBy;
  }

  /** Hashes what is printed, less the addresses in such as {@code [I@1b6d3586}. */
  private static final class Digest extends OutputStream {
    private volatile long value;
    private boolean inAddress;

    @Override
    public void write(int octet) {
      inAddress = octet == '@' || (inAddress && Character.digit(octet, 16) >= 0);
      if (!inAddress) {
        value = (value ^ octet) * 0x100000001b3L + 1;
      }
    }
  }
}
