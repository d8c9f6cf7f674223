package grader;

import java.util.Collection;

/** The parts of a top-level class's full name. The default package is "". */
final class Names {
  private Names() {}

  static String simple(String name) {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  static String packageOf(String name) {
    return name.substring(0, Math.max(0, name.lastIndexOf('.')));
  }

  static String full(String packageName, CharSequence simple) {
    return packageName.isEmpty() ? simple.toString() : packageName + "." + simple;
  }

  static boolean anyIsCalled(String simple, Collection<String> names) {
    return names.stream().anyMatch(name -> simple(name).equals(simple));
  }

  static boolean isInJdk(String name) {
    return ClassLoader.getPlatformClassLoader().getResource(name.replace('.', '/') + ".class")
        != null;
  }

  /** Whether the name is one of these packages, or lies under one. */
  static boolean isUnder(String name, Iterable<String> packages) {
    for (String top : packages) {
      if (name.startsWith(top)
          && (name.length() == top.length() || name.charAt(top.length()) == '.')) {
        return true;
      }
    }
    return false;
  }
}
