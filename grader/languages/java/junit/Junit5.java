package grader.junit;

import grader.Framework;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * Runs JUnit 5's tests. Those that a method makes as it runs are numbered after its name, as in
 * {@code adds[2]}. The class must be the context class loader's.
 */
public final class Junit5 implements Framework {
  private final Launcher launcher = LauncherFactory.create(LauncherConfig.builder()
          .enableTestEngineAutoRegistration(false)
          .enableTestExecutionListenerAutoRegistration(false)
          .addTestEngines(new JupiterTestEngine())
          .build());

  /** By the class's name, and then by the method's. An id outlives the class's loader. */
  private final Map<String, Map<String, UniqueId>> methods = new HashMap<>();

  @Override
  public List<String> testsIn(Class<?> type) {
    List<String> names = new ArrayList<>();
    methodsOf(type).forEach((name, id) -> {
      int before = names.size();
      if (!id.getLastSegment().getType().equals("method")) {
        launcher.execute(requestFor(List.of(id)), new Lister(name, id, names));
      }
      if (names.size() == before) {
        names.add(name);
      }
    });
    return names;
  }

  @Override
  public List<String> methodsIn(Class<?> type) {
    return List.copyOf(methodsOf(type).keySet());
  }

  @Override
  public Result run(Class<?> type, String name, boolean afterEarlier) {
    String[] parts = name.replace("]", "").split("\\[");
    UniqueId method = methodsOf(type).get(parts[0]);
    if (method == null) {
      return null;
    }
    List<UniqueId> ids = new ArrayList<>();
    if (afterEarlier) {
      ids.addAll(methodsOf(type).values());
      ids.subList(ids.indexOf(method), ids.size()).clear();
    }
    boolean isFactory = method.getLastSegment().getType().equals("test-factory");
    String leaf = isFactory ? "dynamic-test" : "test-template-invocation";
    UniqueId test = method;
    for (int level = 1; level < parts.length; level++) {
      for (int sibling = 1; afterEarlier && sibling < Integer.parseInt(parts[level]); sibling++) {
        ids.add(test.append(leaf, "#" + sibling));
        if (isFactory) {
          ids.add(test.append("dynamic-container", "#" + sibling));
        }
      }
      test = test.append(level + 1 < parts.length ? "dynamic-container" : leaf, "#" + parts[level]);
    }
    ids.add(test);
    Listener listener = new Listener(test);
    launcher.execute(requestFor(ids), listener);
    return listener.result;
  }

  private Map<String, UniqueId> methodsOf(Class<?> type) {
    if (!methods.containsKey(type.getName())) {
      TestPlan plan = launcher.discover(requestOf(List.of(DiscoverySelectors.selectClass(type))));
      List<UniqueId> ids = new ArrayList<>();
      for (TestIdentifier root : plan.getRoots()) {
        addMethods(plan, root, ids);
      }
      Map<String, Integer> overloads = new HashMap<>();
      for (UniqueId id : ids) {
        overloads.put(nameOf(id, false), overloads.getOrDefault(nameOf(id, false), 0) + 1);
      }
      Map<String, UniqueId> byName = new LinkedHashMap<>();
      for (UniqueId id : ids) {
        byName.put(nameOf(id, overloads.get(nameOf(id, false)) > 1), id);
      }
      methods.put(type.getName(), byName);
    }
    return methods.get(type.getName());
  }

  private static void addMethods(TestPlan plan, TestIdentifier node, List<UniqueId> ids) {
    UniqueId id = idOf(node);
    if (id.getLastSegment().getValue().endsWith(")")) {
      ids.add(id);
    }
    for (TestIdentifier child : plan.getChildren(node)) {
      addMethods(plan, child, ids);
    }
  }

  /** From below the engine and the class. Brackets are kept for numbers. */
  private static String nameOf(UniqueId id, boolean withParameters) {
    List<String> parts = new ArrayList<>();
    for (UniqueId.Segment segment : id.getSegments().subList(2, id.getSegments().size())) {
      parts.add(segment.getValue());
    }
    String name = String.join(".", parts);
    int open = name.indexOf('(');
    return name.substring(0, open)
        + (withParameters ? name.substring(open).replaceAll("[\\w$]+\\.|[ ;]", "").replace("[", "*")
                          : "");
  }

  private static UniqueId idOf(TestIdentifier node) {
    return UniqueId.parse(node.getUniqueId());
  }

  private static LauncherDiscoveryRequest requestFor(List<UniqueId> ids) {
    List<DiscoverySelector> selectors = new ArrayList<>();
    for (UniqueId id : ids) {
      selectors.add(DiscoverySelectors.selectUniqueId(id));
    }
    return requestOf(selectors);
  }

  private static LauncherDiscoveryRequest requestOf(List<DiscoverySelector> selectors) {
    return LauncherDiscoveryRequestBuilder.request()
        .selectors(selectors)
        .configurationParameter("junit.jupiter.execution.parallel.enabled", "false")
        .build();
  }

  /** Names the tests that one method makes, and whatever fails to make any. */
  private record Lister(String name, UniqueId method, List<String> names)
      implements TestExecutionListener {
    @Override
    public void executionFinished(TestIdentifier node, TestExecutionResult result) {
      UniqueId id = idOf(node);
      boolean broke = id.equals(method) && result.getStatus() == TestExecutionResult.Status.FAILED;
      if (node.isTest() || broke) {
        StringBuilder numbered = new StringBuilder(name);
        List<UniqueId.Segment> path = id.getSegments();
        for (UniqueId.Segment segment : path.subList(method.getSegments().size(), path.size())) {
          numbered.append('[').append(segment.getValue().substring(1)).append(']');
        }
        names.add(numbered.toString());
      }
    }
  }

  /** What befalls a container before the test has a result of its own befalls the test. */
  private static final class Listener implements TestExecutionListener {
    private final UniqueId test;
    private Result result;

    Listener(UniqueId test) {
      this.test = test;
    }

    @Override
    public void executionSkipped(TestIdentifier node, String reason) {
      if (result == null && test.hasPrefix(idOf(node))) {
        result = new Result(Ending.SKIPPED, null);
      }
    }

    @Override
    public void executionFinished(TestIdentifier node, TestExecutionResult ended) {
      boolean hasFailed = ended.getStatus() == TestExecutionResult.Status.FAILED;
      boolean isPartOfIt = hasFailed && idOf(node).hasPrefix(test);
      if (result != null || !(test.hasPrefix(idOf(node)) || isPartOfIt)) {
        return;
      }
      if (hasFailed) {
        result = new Result(Ending.FAILED, ended.getThrowable().orElseGet(AssertionError::new));
      } else if (ended.getStatus() == TestExecutionResult.Status.ABORTED) {
        result = new Result(Ending.SKIPPED, null);
      } else if (test.equals(idOf(node))) {
        // A method that makes no tests has shown nothing.
        result = new Result(node.isTest() ? Ending.PASSED : Ending.SKIPPED, null);
      }
    }
  }
}
