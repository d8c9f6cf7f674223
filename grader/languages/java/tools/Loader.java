package grader;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Loads a solution's classes anew, and with them those of a course's own jars, which may have
 * static fields or call the solution. Libraries for testing are large, and are loaded only once.
 */
class Loader extends URLClassLoader {
  /** How many have been loaded for good so far. */
  static final AtomicInteger LASTING_CLASSES = new AtomicInteger();

  private static final List<String> LOADED_ONCE = List.of("com.fasterxml", "com.google", "junit",
      "kotlin", "net.bytebuddy", "org.apache", "org.apiguardian", "org.assertj", "org.hamcrest",
      "org.junit", "org.mockito", "org.objenesis", "org.opentest4j");
  private static final Map<List<String>, ClassLoader> LASTING = new HashMap<>();

  private final Map<String, byte[]> classes;
  private final List<String> libraries;

  Loader(Map<String, byte[]> classes, List<String> libraries) {
    super(urlsOf(libraries), getPlatformClassLoader());
    this.classes = classes;
    this.libraries = libraries;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] bytes = classes.get(name);
    if (bytes != null) {
      return defineClass(name, bytes, 0, bytes.length);
    }
    if (Channel.host != null && name.equals(GraderCounter.class.getName())) {
      return GraderCounter.class;
    }
    return Names.isUnder(name, LOADED_ONCE) ? lasting(libraries).loadClass(name)
                                            : super.findClass(name);
  }

  /** It also sees our own classes. */
  static synchronized ClassLoader lasting(List<String> libraries) {
    if (!LASTING.containsKey(libraries)) {
      LASTING.put(libraries, new URLClassLoader(urlsOf(libraries), getSystemClassLoader()) {
        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
          Class<?> found = super.findClass(name);
          LASTING_CLASSES.incrementAndGet();
          return found;
        }
      });
    }
    return LASTING.get(libraries);
  }

  static URL urlOf(File file) {
    try {
      return file.toURI().toURL();
    } catch (MalformedURLException impossible) {
      throw new IllegalArgumentException(impossible);
    }
  }

  private static URL[] urlsOf(List<String> paths) {
    URL[] urls = new URL[paths.size()];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = urlOf(new File(paths.get(i)));
    }
    return urls;
  }
}
