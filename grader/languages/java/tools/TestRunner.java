package grader;

import java.util.List;

/** Lists and runs the tests that {@link TestsBuild} made, each with classes of its own. */
final class TestRunner implements Trials.Runner {
  /** A test's own timeout is by the clock, which a busy machine or a cold JVM can run down. */
  private static final int TRIES_ON_TIMEOUT = 3;
  private static final long GRACE_MILLIS = 500;

  private final Trials trials;
  private final List<Framework> frameworks;

  TestRunner(Trials trials) throws ReflectiveOperationException {
    this.trials = trials;
    frameworks = Drivers.load(trials.bundle().drivers, trials.libraries());
  }

  void list() {
    for (Bundle.Holder holder : trials.bundle().holders) {
      Thread.currentThread().setContextClassLoader(trials.renew());
      try {
        for (Framework framework : frameworks) {
          for (String test : framework.testsIn(load(holder))) {
            String name = holder.label() + "." + test;
            trials.send("test " + Wire.write(name) + " " + placeOf(holder, name));
          }
        }
      } catch (ClassNotFoundException | RuntimeException | LinkageError broken) {
        trials.send(
            "broken " + Wire.write(broken.toString()) + " " + placeOf(holder, holder.label()));
      }
    }
  }

  /**
   * Runs it alone, and then after the tests before it if it may need them. Should one of those hang
   * or exit, the first verdict stands.
   */
  @Override
  public String run(String name) throws InterruptedException {
    Bundle.Holder holder = holderOf(name);
    Attempt alone = attempt(holder, name, false);
    boolean needsEarlier = holder.earlier() == Bundle.Earlier.NEEDED
        || (holder.earlier() == Bundle.Earlier.MAYBE_NEEDED && alone.hasFailed);
    if (!needsEarlier || alone.isCutShort || alone.record.startsWith("absent")) {
      return alone.record;
    }
    Thread onExit = new Thread(() -> trials.sendAndRestart(alone.record));
    Runtime.getRuntime().addShutdownHook(onExit);
    Attempt inOrder = attempt(holder, name, true);
    Runtime.getRuntime().removeShutdownHook(onExit);
    return inOrder.isCutShort ? alone.record : inOrder.record;
  }

  private Attempt attempt(Bundle.Holder holder, String name, boolean afterEarlier)
      throws InterruptedException {
    for (int tries = 1;; tries++) {
      Attempt attempt = new Attempt(holder, name, afterEarlier);
      TimedThreads threads = trials.newThreads();
      String overdue = threads.run(attempt, trials.renew());
      if (overdue != null) {
        trials.markUnfit();
        return new Attempt(holder, name, afterEarlier).cutShort(overdue);
      }
      if (attempt.hasTimedOut && tries < TRIES_ON_TIMEOUT
          && threads.endWithin(threads.elapsedMillis() + GRACE_MILLIS)) {
        continue;
      }
      if (!threads.haveEnded()) {
        trials.markUnfit();
        return attempt.hasTimedOut ? attempt.cutShort(attempt.record) : attempt;
      }
      return attempt;
    }
  }

  /** A nested class's label starts with its outer class's. */
  private Bundle.Holder holderOf(String name) {
    Bundle.Holder nearest = null;
    for (Bundle.Holder holder : trials.bundle().holders) {
      if (name.startsWith(holder.label() + ".")
          && (nearest == null || holder.label().length() > nearest.label().length())) {
        nearest = holder;
      }
    }
    return nearest;
  }

  private String placeOf(Bundle.Holder holder, String name) {
    return Wire.write(holder.file()) + " " + Bundle.lookUp(trials.bundle().lines, name);
  }

  private static Class<?> load(Bundle.Holder holder) throws ClassNotFoundException {
    return Class.forName(holder.className(), false, Thread.currentThread().getContextClassLoader());
  }

  private final class Attempt implements Runnable {
    private final Bundle.Holder holder;
    private final String name;
    private final boolean afterEarlier;
    private String record = "crashed 0";
    private boolean hasFailed;
    private boolean hasTimedOut;
    private boolean isCutShort;

    Attempt(Bundle.Holder holder, String name, boolean afterEarlier) {
      this.holder = holder;
      this.name = name;
      this.afterEarlier = afterEarlier;
    }

    Attempt cutShort(String last) {
      record
      = last;
      isCutShort = true;
      return this;
    }

    @Override
    public void run() {
      Framework.Result result = result();
      // An earlier test may lack what this one does not need.
      String absent = afterEarlier && result != null && result.failure() == null
          ? null
          : System.getProperty(Repair.PROPERTY);
      if (absent == null && result == null) {
        absent = Bundle.lookUp(trials.bundle().whyLeftOut, name);
      }
      if (absent != null || result == null) {
        record
        = "absent "
            + Wire.write(absent != null ? absent : "this test is not made for this solution");
      } else if (result.failure() == null) {
        record
        = result.ending() == Framework.Ending.PASSED ? "passed" : "skipped";
      } else {
        Failure failure = new Failure(result.failure(), trials);
        hasFailed = true;
        hasTimedOut = failure.isTimeout();
        record
        = failure.ofTest();
      }
    }

    private Framework.Result result() {
      try {
        for (Framework framework : frameworks) {
          Framework.Result result = framework.run(
              load(holder), name.substring(holder.label().length() + 1), afterEarlier);
          if (result != null) {
            return result;
          }
        }
        return null;
      } catch (ClassNotFoundException leftOut) {
        return null;
      } catch (RuntimeException | Error escaped) {
        return new Framework.Result(Framework.Ending.FAILED, escaped);
      }
    }
  }
}
