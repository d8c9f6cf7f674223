package grader;

/**
 * What a solution calls once {@link Instrumenter} and {@link Versions} have rewritten it. It counts
 * steps instead of time, and says which version of the code to run. Its name is one that no student
 * gives a class.
 */
public final class GraderCounter {
  /** An error, so that the student's code is unlikely to catch it. */
  static final class Stop extends Error {
    private static final long serialVersionUID = 1;

    Stop() {
      super(null, null, false, false);
    }
  }

  /** Fewer do not show that a loop is stuck. */
  private static final int FEWEST_TURNS = 100;
  private static final int STEPS_OF_PLAIN_TURN = 10;

  static boolean[] reached;
  static long steps;
  /** Of any one call or trial that has ended. */
  static long mostSteps;
  static long allTurns;
  static boolean isSpent;
  static Integer exitCode;
  private static int chosenSite;
  private static int chosenVersion;
  private static long allowedSteps;
  private static long limit;
  private static long[] entered;
  private static long[] lastTurn;
  private static long[] turns;

  private GraderCounter() {}

  /** {@code places} is more than the number of any site, loop or method. */
  static void reset(int places, int site, int version, long stepsForEach) {
    reached = new boolean[places];
    entered = new long[places];
    lastTurn = new long[places];
    turns = new long[places];
    chosenSite = site;
    chosenVersion = version;
    allowedSteps = stepsForEach;
    limit = stepsForEach;
    steps = 0;
    mostSteps = 0;
    isSpent = false;
    exitCode = null;
  }

  /** For the next call or trial. */
  static void renewLimit() {
    mostSteps = Math.max(mostSteps, steps - (limit - allowedSteps));
    limit = steps + allowedSteps;
  }

  /** Every later step throws too. */
  static void stop() {
    limit = -1;
  }

  static void spend(long amount) {
    steps += amount;
    if (steps > limit) {
      isSpent |= limit >= 0;
      throw new Stop();
    }
  }

  /** Whether a loop or a method has been going for half of the run, and still was at the end. */
  static boolean isStuckAt(int place) {
    return turns[place] >= FEWEST_TURNS && entered[place] < allowedSteps / 2
        && lastTurn[place] > allowedSteps - allowedSteps / 10;
  }

  /** Which version of a site to run; 0 is the student's own. */
  public static int at(int site) {
    reached[site] = true;
    return site == chosenSite ? chosenVersion : 0;
  }

  // The next two return false, so that they fit in front of any statement; see Instrumenter.

  public static boolean enter(int loop) {
    entered[loop] = steps;
    turns[loop] = 0;
    return false;
  }

  public static boolean turn(int place, int weight) {
    spend(weight);
    allTurns++;
    turns[place]++;
    lastTurn[place] = steps;
    return false;
  }

  /** For a loop that only an edit has made. */
  public static boolean goesOn() {
    spend(10 * STEPS_OF_PLAIN_TURN);
    return true;
  }

  /** Makes a statement of any expression. */
  public static void drop(Object value) {}

  /** Sleeping takes no steps, so nothing would bound it. */
  public static void sleep(Object... time) throws InterruptedException {}

  public static void exit(int code) {
    if (limit >= 0 && !isSpent) {
      exitCode = code;
    }
    stop();
    throw new Stop();
  }
}
