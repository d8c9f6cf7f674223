package grader;

import java.util.List;

/**
 * A version of JUnit. Its driver in junit/ is compiled while grading, against the JUnit that is
 * there. A test's name is what follows its class's label and a dot.
 */
public interface Framework {
  /** What JUnit 4 calls the only test of a class that it cannot run. */
  String BROKEN_CLASS = "initializationError";

  enum Ending { PASSED, SKIPPED, FAILED }

  /** {@code failure} is null unless the test failed. */
  record Result(Ending ending, Throwable failure) {}

  List<String> testsIn(Class<?> type);

  /** Without running any. Each name stands for all the tests that its method makes. */
  default List<String> methodsIn(Class<?> type) {
    return testsIn(type);
  }

  /** Null if the class has no such test. With {@code afterEarlier}, those before it run first. */
  Result run(Class<?> type, String name, boolean afterEarlier);
}
