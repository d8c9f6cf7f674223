package grader;

import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** One of a student's own tests. Without a framework, its method is simply called. */
record OwnTest(String className, String name, Framework framework) {
  static boolean isTestName(String name) {
    return name.equals("main") || name.regionMatches(true, 0, "test", 0, "test".length())
        || name.endsWith("Test") || name.startsWith("prova");
  }

  /** JUnit's first. One that JUnit refuses, such as a static method, is called all the same. */
  static List<OwnTest> allIn(Jar jar, List<Framework> frameworks) throws ClassNotFoundException {
    List<OwnTest> tests = new ArrayList<>();
    ClassLoader loader = jar.load();
    Thread.currentThread().setContextClassLoader(loader);
    Set<String> known = new HashSet<>();
    for (String className : new TreeSet<>(jar.classes().keySet())) {
      Class<?> type = Class.forName(className, false, loader);
      boolean isNested =
          type.getEnclosingClass() != null && !Modifier.isStatic(type.getModifiers());
      for (Framework framework : isNested ? List.<Framework>of() : frameworks) {
        for (String name : framework.methodsIn(type)) {
          if (!name.equals(Framework.BROKEN_CLASS)) {
            tests.add(new OwnTest(className, name, framework));
            known.add(className + "$" + name.replaceAll("[\\[(].*", "").replace('.', '$'));
          }
        }
      }
      Set<String> names = new TreeSet<>();
      for (Method method : type.getDeclaredMethods()) {
        if (isPlainTest(method) && !known.contains(className + "$" + method.getName())) {
          names.add(method.getName());
        }
      }
      for (String name : names) {
        tests.add(new OwnTest(className, name, null));
      }
    }
    return tests;
  }

  /** False if JUnit fails it. Otherwise prints what it returns, and wraps what it throws. */
  boolean run(Subject subject) throws ReflectiveOperationException {
    subject.loader().setDefaultAssertionStatus(true);
    if (framework != null) {
      Thread.currentThread().setContextClassLoader(subject.loader());
      Framework.Result result =
          framework.run(Class.forName(className, false, subject.loader()), name, false);
      return result == null || result.failure() == null;
    }
    for (Method method : subject.methods()) {
      if (method.getName().equals(name) && isPlainTest(method)) {
        Object result = method.getParameterCount() == 0
            ? subject.call(method)
            : subject.call(method, (Object) new String[0]);
        System.out.print(
            result instanceof Boolean || result instanceof Number || result instanceof String
                ? result
                : "");
        break;
      }
    }
    return true;
  }

  private static boolean isPlainTest(Method method) {
    boolean isMarked = false;
    for (Annotation mark : method.getAnnotations()) {
      isMarked |= mark.annotationType().getSimpleName().equals("Test");
    }
    Class<?>[] parameters = method.getParameterTypes();
    return (isMarked || isTestName(method.getName()))
        && (parameters.length == 0 || (parameters.length == 1 && parameters[0] == String[].class));
  }
}
