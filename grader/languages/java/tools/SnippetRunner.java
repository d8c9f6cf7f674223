package grader;

import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Runs what {@link SnippetBuild} made. */
final class SnippetRunner implements Trials.Runner, Runnable {
  private final Trials trials;
  private String className;
  private PrintStream out;
  private volatile String record;

  SnippetRunner(Trials trials) {
    this.trials = trials;
  }

  @Override
  public String run(String name) throws InterruptedException {
    className = trials.bundle().holders.get(Integer.parseInt(name)).className();
    ClassLoader loader = trials.renew();
    out = Streams.newStdout();
    System.setOut(out);
    record
    = "crashed 0";
    TimedThreads threads = trials.newThreads();
    String overdue = threads.run(this, loader);
    if (overdue != null) {
      trials.sendAndRestart(overdue);
    }
    if (!threads.haveEnded()) {
      trials.markUnfit();
    }
    String absent = System.getProperty(Repair.PROPERTY);
    return absent != null ? "absent " + Wire.write(absent) : record;
  }

  @Override
  public void run() {
    Throwable failure = null;
    printToken();
    try {
      Method snippet =
          Class.forName(className, true, Thread.currentThread().getContextClassLoader())
              .getDeclaredMethod("run");
      snippet.setAccessible(true);
      snippet.invoke(null);
    } catch (InvocationTargetException wrapper) {
      failure = wrapper.getCause();
    } catch (ReflectiveOperationException unbuilt) {
      System.setProperty(Repair.PROPERTY, "does not compile");
    }
    printToken();
    record
    = failure == null ? "passed" : new Failure(failure, trials).asThrown();
  }

  private void printToken() {
    if (Streams.screen != null) {
      Streams.screen.mark(trials.token());
      return;
    }
    out.print(trials.token());
    out.flush();
  }
}
