package grader.junit;

import grader.Framework;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.Test;
import org.junit.runner.Description;
import org.junit.runner.Request;
import org.junit.runner.RunWith;
import org.junit.runner.Runner;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.manipulation.NoTestsRemainException;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;
import org.junit.runner.notification.RunNotifier;

/** Runs JUnit 4's tests, and JUnit 3's. */
public final class Junit4 implements Framework {
  @Override
  public List<String> testsIn(Class<?> type) {
    return holdsTests(type) ? List.copyOf(byName(Request.aClass(type).getRunner(), type).keySet())
                            : List.of();
  }

  @Override
  public Result run(Class<?> type, String name, boolean afterEarlier) {
    if (!holdsTests(type)) {
      return null;
    }
    Runner runner = Request.aClass(type).getRunner();
    Map<String, Description> tests = byName(runner, type);
    // Such as when making the parameters throws.
    Description test = tests.getOrDefault(name, tests.get(BROKEN_CLASS));
    if (test == null) {
      return null;
    }
    List<Description> all = new ArrayList<>(tests.values());
    try {
      new Among(all.subList(afterEarlier ? 0 : all.indexOf(test), all.indexOf(test) + 1))
          .apply(runner);
    } catch (NoTestsRemainException none) {
      return null;
    }
    Listener listener = new Listener(test);
    RunNotifier notifier = new RunNotifier();
    notifier.addListener(listener);
    runner.run(notifier);
    return listener.result;
  }

  private static boolean holdsTests(Class<?> type) {
    RunWith runWith = type.getAnnotation(RunWith.class);
    if (runWith != null) {
      return !runWith.value().getSimpleName().equals("JUnitPlatform");
    }
    for (Class<?> level = type; level != null; level = level.getSuperclass()) {
      for (Method method : level.getDeclaredMethods()) {
        if (method.isAnnotationPresent(Test.class)
            || (method.getName().startsWith("test")
                && junit.framework.TestCase.class.isAssignableFrom(type))) {
          return true;
        }
      }
    }
    return false;
  }

  /** A name in brackets may show a student's object, so parameters are numbered instead. */
  private static Map<String, Description> byName(Runner runner, Class<?> type) {
    Map<String, Description> tests = new LinkedHashMap<>();
    Map<String, Integer> counts = new HashMap<>();
    for (Description test : leavesOf(runner.getDescription())) {
      // A suite's tests are found in their own classes.
      if (!test.getClassName().equals(type.getName())) {
        continue;
      }
      String given = test.getMethodName() == null ? "ignored" : test.getMethodName();
      int end = 0;
      while (end < given.length() && Character.isJavaIdentifierPart(given.charAt(end))) {
        end++;
      }
      String method = given.substring(0, end);
      int index = counts.getOrDefault(method, 0);
      counts.put(method, index + 1);
      tests.put(method.equals(given) && index == 0 ? method : method + "[" + index + "]", test);
    }
    return tests;
  }

  private static List<Description> leavesOf(Description description) {
    if (description.isTest()) {
      return List.of(description);
    }
    List<Description> leaves = new ArrayList<>();
    for (Description child : description.getChildren()) {
      leaves.addAll(leavesOf(child));
    }
    return leaves;
  }

  private static final class Among extends Filter {
    private final List<Description> tests;

    Among(List<Description> tests) {
      this.tests = tests;
    }

    @Override
    public boolean shouldRun(Description description) {
      return !Collections.disjoint(leavesOf(description), tests);
    }

    @Override
    public String describe() {
      return tests.toString();
    }
  }

  /** What befalls the class before the test has a result of its own befalls the test. */
  private static final class Listener extends RunListener {
    private final Description test;
    private Result result;

    Listener(Description test) {
      this.test = test;
    }

    @Override
    public void testFailure(Failure failure) {
      // Sets of parameters that are named alike cannot be told apart, and must all pass.
      if (failure.getDescription().equals(test) && result != null && result.failure() == null) {
        result = null;
      }
      note(failure.getDescription(), new Result(Ending.FAILED, failure.getException()));
    }

    @Override
    public void testAssumptionFailure(Failure failure) {
      testIgnored(failure.getDescription());
    }

    @Override
    public void testIgnored(Description description) {
      note(description, new Result(Ending.SKIPPED, null));
    }

    @Override
    public void testFinished(Description description) {
      if (description.equals(test)) {
        note(description, new Result(Ending.PASSED, null));
      }
    }

    private void note(Description about, Result seen) {
      if (result == null && (about.equals(test) || about.getMethodName() == null)) {
        result = seen;
      }
    }
  }
}
