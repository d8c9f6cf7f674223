package grader;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** Builds and loads the implementations of {@link Framework} in junit/. */
final class Drivers {
  private static final String PACKAGE = "grader.junit";

  /** What a class that needs each of them refers to. */
  private static final Map<String, List<String>> SIGNS = Map.of("driver/Junit4.java",
      List.of("Lorg/junit/Test;", "junit/framework/TestCase", "org/junit/runner/RunWith"),
      "driver/Junit5.java", List.of("Lorg/junit/jupiter/"));

  /** By the driver's name and the provided jars, which may hold another version of JUnit. */
  private static final Map<List<Object>, Map<String, byte[]>> BUILT = new HashMap<>();

  private Drivers() {}

  static boolean includes(String className) {
    return Names.packageOf(className).equals(PACKAGE);
  }

  /** The classes of those that can run some test in these class files. */
  static Map<String, byte[]> neededBy(Collection<byte[]> classFiles, Request request)
      throws IOException, Refusal {
    List<String> texts =
        classFiles.stream().map(bytes -> new String(bytes, StandardCharsets.ISO_8859_1)).toList();
    Map<String, byte[]> classes = new HashMap<>();
    for (Compilation.Source driver : request.files("driver")) {
      List<String> signs = SIGNS.get(driver.getName());
      if (texts.stream().anyMatch(text -> signs.stream().anyMatch(text::contains))) {
        List<Object> key = List.of(driver.getName(), request.texts("library"));
        if (!BUILT.containsKey(key)) {
          BUILT.put(key, build(driver, request));
        }
        classes.putAll(BUILT.get(key));
      }
    }
    return classes;
  }

  /** Those that are among the classes, with the JUnit that a {@link Loader} gives to tests. */
  static List<Framework> load(Map<String, byte[]> classes, List<String> libraries)
      throws ReflectiveOperationException {
    ClassLoader loader = new ClassLoader(Loader.lasting(libraries)) {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (!includes(name) || !classes.containsKey(name)) {
          throw new ClassNotFoundException(name);
        }
        return defineClass(name, classes.get(name), 0, classes.get(name).length);
      }
    };
    List<Framework> frameworks = new ArrayList<>();
    for (String name : new TreeSet<>(classes.keySet())) {
      if (includes(name) && !name.contains("$")) {
        frameworks.add((Framework) loader.loadClass(name).getConstructor().newInstance());
      }
    }
    return frameworks;
  }

  private static Map<String, byte[]> build(Compilation.Source driver, Request request)
      throws IOException, Refusal {
    Map<String, byte[]> ours = new HashMap<>();
    for (Class<?> type : Framework.class.getNestMembers()) {
      String path = "/" + type.getName().replace('.', '/') + ".class";
      try (InputStream bytes = type.getResourceAsStream(path)) {
        ours.put(type.getName(), bytes.readAllBytes());
      }
    }
    Javac javac = new Javac(
        new ClassPath(request.texts("library"), request.texts("junit"), List.of()), List.of());
    Compilation compilation = new Compilation(javac.seeing(ours), List.of(driver), null);
    if (!compilation.succeeded()) {
      throw Refusal.ofLacking("a newer or more complete JUnit");
    }
    return compilation.classes();
  }
}
