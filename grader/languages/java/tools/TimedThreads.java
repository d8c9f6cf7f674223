package grader;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinWorkerThread;

/** The threads of one trial, held together to its limits. The JVM's own threads do not count. */
final class TimedThreads {
  private static final long LOOK_EVERY_MILLIS = 20;

  /** Whichever test first uses a library pays for starting it, and is given that time back. */
  private static final long MILLIS_PER_LIBRARY_CLASS = 4;
  private static final long MAX_MILLIS_FOR_LIBRARIES = 3000;

  private final ThreadGroup group = new ThreadGroup("main");
  private final Map<Thread, Long> cpuMillis = new HashMap<>();
  private final long started = System.nanoTime();
  private final int classesAtStart = Loader.LASTING_CLASSES.get();
  private final long cpuLimit;
  private final long idleLimit;
  private long idleMillis;

  TimedThreads(long cpuLimit, long idleLimit) {
    this.cpuLimit = cpuLimit;
    this.idleLimit = idleLimit;
  }

  /** Returns null when the work ends, or "slow" or "idle" when it is past its time. */
  String run(Runnable work, ClassLoader loader) throws InterruptedException {
    Thread thread = new Thread(group, work, "main");
    thread.setContextClassLoader(loader);
    thread.start();
    return await(thread, cpuLimit);
  }

  /** Whether those that the work left behind end before they have had the processor this long. */
  boolean endWithin(long millis) throws InterruptedException {
    for (Thread thread : alive()) {
      if (await(thread, Math.min(millis, cpuLimit)) != null) {
        return false;
      }
    }
    return true;
  }

  /** Gives one that is on its way out a moment. */
  boolean haveEnded() throws InterruptedException {
    for (Thread thread : alive()) {
      thread.join(LOOK_EVERY_MILLIS);
      if (thread.isAlive()) {
        return false;
      }
    }
    return true;
  }

  long elapsedMillis() {
    return (System.nanoTime() - started) / 1_000_000;
  }

  private String await(Thread thread, long millis) throws InterruptedException {
    for (thread.join(LOOK_EVERY_MILLIS); thread.isAlive(); thread.join(LOOK_EVERY_MILLIS)) {
      long loaded = Loader.LASTING_CLASSES.get() - classesAtStart;
      long cpuAllowed =
          millis + Math.min(loaded * MILLIS_PER_LIBRARY_CLASS, MAX_MILLIS_FOR_LIBRARIES);
      boolean isBusy = false;
      // Asking for a thread's time loads many classes, which a quick trial is spared.
      boolean mayBeSlow = elapsedMillis() > cpuAllowed / 2;
      for (Thread one : alive()) {
        isBusy |= one.getState() == Thread.State.RUNNABLE;
        if (mayBeSlow) {
          cpuMillis.put(one, Math.max(cpuMillis.getOrDefault(one, 0L), Watchdog.cpuMillisOf(one)));
        }
      }
      idleMillis += isBusy ? 0 : LOOK_EVERY_MILLIS;
      long used = 0;
      for (long ofOne : cpuMillis.values()) {
        used += ofOne;
      }
      if (used > cpuAllowed || idleMillis > idleLimit) {
        return used > cpuAllowed ? "slow" : "idle";
      }
    }
    return null;
  }

  /** The common pool's idle workers belong to no trial. */
  private List<Thread> alive() {
    Thread[] threads = new Thread[2 * group.activeCount() + 2];
    List<Thread> found = new ArrayList<>();
    for (int i = group.enumerate(threads) - 1; i >= 0; i--) {
      if (!(threads[i] instanceof ForkJoinWorkerThread)
          || threads[i].getState() == Thread.State.RUNNABLE) {
        found.add(threads[i]);
      }
    }
    return found;
  }
}
