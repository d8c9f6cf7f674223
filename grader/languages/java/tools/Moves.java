package grader;

import com.sun.source.tree.ClassTree;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Decides which package each of a student's files goes to, for the teacher's code to find it. */
final class Moves {
  private final List<Parsed> files;
  private final List<String> provided;

  /** The package of each file that has a part to play, whether it moves or not. */
  private final Map<Parsed, String> packages = new LinkedHashMap<>();

  /** By the full name that the student gave, with the provided classes. */
  private final Map<String, String> newNames = new LinkedHashMap<>();
  private final Map<String, ClassTree> trees = new HashMap<>();

  /** {@code places} and {@code provided} are full names of classes. */
  Moves(List<Parsed> files, Set<String> places, List<String> provided) {
    this.files = files;
    this.provided = provided;
    places.forEach(place -> fill(place, places));
    files.forEach(this::joinProvided);
    for (int decided = -1; decided != packages.size();) {
      decided = packages.size();
      files.forEach(this::follow);
    }
    provided.forEach(name -> newNames.put(name, name));
    for (Parsed file : files) {
      file.classes.forEach((name, type) -> {
        newNames.putIfAbsent(name, Names.full(packageOf(file), Names.simple(name)));
        trees.putIfAbsent(name, type);
      });
    }
  }

  String packageOf(Parsed file) {
    return packages.getOrDefault(file, file.packageName);
  }

  Map<String, String> newNames() {
    return newNames;
  }

  /** Null unless the class is the student's. */
  ClassTree treeOf(String className) {
    return trees.get(className);
  }

  /** Whether it is a draft or a copy of what an earlier file brings to the same package. */
  boolean displaces(Parsed file) {
    for (Parsed other : packages.keySet()) {
      if (other == file) {
        return false;
      }
      if (moves(other) && packageOf(other).equals(packageOf(file))
          && file.classes.keySet().stream().anyMatch(name -> declares(other, Names.simple(name)))) {
        return true;
      }
    }
    return false;
  }

  private boolean moves(Parsed file) {
    return !packageOf(file).equals(file.packageName);
  }

  private static boolean declares(Parsed file, String simpleName) {
    return file.classes.containsKey(Names.full(file.packageName, simpleName));
  }

  private void fill(String place, Set<String> places) {
    String simple = Names.simple(place);
    String home = Names.packageOf(place);
    files.stream()
        .filter(file -> declares(file, simple))
        .filter(file
            -> file.packageName.equals(home)
                || !places.contains(Names.full(file.packageName, simple)))
        .min(Comparator
                .comparing((Parsed file) -> !file.packageName.equals(files.get(0).packageName))
                .thenComparing(file -> !file.packageName.equals(home)))
        .ifPresent(file -> packages.putIfAbsent(file, home));
  }

  /** For a file that uses a provided class which it cannot see, and has no such class itself. */
  private void joinProvided(Parsed file) {
    for (String name : provided) {
      String simple = Names.simple(name);
      if (file.bareNames.contains(simple) && !file.sees(name) && file.imported(simple) == null
          && !seesNamesakeInJdk(file, simple)
          && files.stream().noneMatch(other -> declares(other, simple))) {
        packages.putIfAbsent(file, Names.packageOf(name));
      }
    }
  }

  private static boolean seesNamesakeInJdk(Parsed file, String simple) {
    return Stream.concat(Stream.of("java.lang.*"), file.imports().stream())
        .map(line -> line.replace("*", simple))
        .anyMatch(name -> Names.simple(name).equals(simple) && Names.isInJdk(name));
  }

  /**
   * A helper goes with the rest of its package. Nothing outside the default one can see into it.
   */
  private void follow(Parsed file) {
    if (packages.containsKey(file)) {
      return;
    }
    Optional<Parsed> leader =
        packages.keySet()
            .stream()
            .filter(other -> other.packageName.equals(file.packageName))
            .min(Comparator.comparing(other -> !uses(other, file)))
            .or(()
                    -> packages.keySet()
                        .stream()
                        .filter(other -> moves(other) && packageOf(other).isEmpty())
                        .filter(other -> uses(file, other))
                        .findFirst());
    leader.ifPresent(other -> packages.put(file, packageOf(other)));
  }

  private static boolean uses(Parsed user, Parsed used) {
    return used.classes.keySet().stream().anyMatch(name -> user.mentions(Names.simple(name)));
  }
}
