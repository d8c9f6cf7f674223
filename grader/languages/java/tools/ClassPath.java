package grader;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/**
 * What javac sees besides the JDK: classes in memory, then the provided jars, and then JUnit's,
 * which are not even opened until a source names one of their packages.
 */
final class ClassPath extends ForwardingJavaFileManager<JavaFileManager> {
  private static final List<String> JUNIT_PACKAGES =
      List.of("junit", "org.apiguardian", "org.hamcrest", "org.junit", "org.opentest4j");
  private static final Set<JavaFileObject.Kind> CLASSES = Set.of(JavaFileObject.Kind.CLASS);

  /** By their jars and the flags, which may set them up. They keep the jars' indexes. */
  private static final Map<List<List<String>>, JavaFileManager> OPENED = new HashMap<>();

  private final List<String> libraries;
  private final List<String> junit;
  private final Map<String, byte[]> inMemory = new HashMap<>();
  private final AtomicBoolean usesJunit;

  ClassPath(List<String> libraries, List<String> junit, List<String> flags) throws IOException {
    super(open(libraries, flags));
    this.libraries = libraries;
    this.junit = junit;
    usesJunit = new AtomicBoolean();
  }

  ClassPath(ClassPath base, Map<String, byte[]> classes) {
    super(base.fileManager);
    libraries = base.libraries;
    junit = base.junit;
    usesJunit = base.usesJunit;
    inMemory.putAll(base.inMemory);
    inMemory.putAll(classes);
  }

  /** The paths that what has been compiled needs in order to run. */
  List<String> inUse() {
    List<String> paths = new ArrayList<>(libraries);
    if (usesJunit.get()) {
      paths.addAll(junit);
    }
    return paths;
  }

  boolean has(String className) throws IOException {
    for (JavaFileObject file :
        list(StandardLocation.CLASS_PATH, Names.packageOf(className), CLASSES, false)) {
      if (inferBinaryName(StandardLocation.CLASS_PATH, file).equals(className)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public Iterable<JavaFileObject> list(Location location, String packageName,
      Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
    if (location != StandardLocation.CLASS_PATH) {
      return super.list(location, packageName, kinds, recurse);
    }
    List<JavaFileObject> found = new ArrayList<>();
    inMemory.forEach((name, bytes) -> {
      if (Names.packageOf(name).equals(packageName)) {
        found.add(new InMemory(name, bytes));
      }
    });
    super.list(location, packageName, CLASSES, recurse).forEach(found::add);
    if (Names.isUnder(packageName, JUNIT_PACKAGES)) {
      usesJunit.set(true);
      open(junit, List.of()).list(location, packageName, CLASSES, recurse).forEach(found::add);
    }
    return found;
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof InMemory own ? own.className : super.inferBinaryName(location, file);
  }

  private static JavaFileManager open(List<String> jars, List<String> flags) throws IOException {
    List<List<String>> key = List.of(jars, flags);
    if (!OPENED.containsKey(key)) {
      StandardJavaFileManager files =
          Javac.compiler().getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
      files.setLocation(StandardLocation.CLASS_PATH, jars.stream().map(File::new).toList());
      OPENED.put(key, files);
    }
    return OPENED.get(key);
  }

  private static final class InMemory extends SimpleJavaFileObject {
    private final String className;
    private final byte[] bytes;

    InMemory(String className, byte[] bytes) {
      super(URI.create("class:///Compiled.class"), Kind.CLASS);
      this.className = className;
      this.bytes = bytes;
    }

    @Override
    public String getName() {
      return className + Kind.CLASS.extension;
    }

    @Override
    public InputStream openInputStream() {
      return new ByteArrayInputStream(bytes);
    }
  }
}
