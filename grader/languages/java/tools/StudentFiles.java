package grader;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** A student's sources, as they are changed to fit the teacher's. */
final class StudentFiles {
  private final Javac javac;
  private final Set<String> spareNames = new HashSet<>();

  /** The solution's own, and then the spare ones, likeliest first. */
  private List<Parsed> files;

  StudentFiles(Javac javac, Request request) throws IOException {
    this.javac = javac;
    files = Parsed.all(javac, request.sources);
    List<Parsed> spare = Parsed.all(javac, request.spare);
    spare.sort(SourcePath.byLikelihoodBeside(files.get(0)));
    spare.forEach(file -> spareNames.add(file.source.getName()));
    files.addAll(spare);
  }

  List<Parsed> all() {
    return files;
  }

  List<Compilation.Source> sources() {
    return files.stream().filter(file -> !isSpare(file)).map(file -> file.source).toList();
  }

  List<Compilation.Source> spare() {
    return files.stream().filter(this::isSpare).map(file -> file.source).toList();
  }

  Set<String> classNames() {
    Set<String> names = new LinkedHashSet<>();
    files.forEach(file -> names.addAll(file.classes.keySet()));
    return names;
  }

  boolean haveMain() {
    return files.stream().anyMatch(
        file -> !isSpare(file) && file.classes.values().stream().anyMatch(Parsed::hasMain));
  }

  /** The likeliest source of each of these classes that there is. */
  List<Compilation.Source> declaring(Collection<String> classNames) {
    return classNames.stream()
        .flatMap(name -> files.stream().filter(file -> file.classes.containsKey(name)).limit(1))
        .map(file -> file.source)
        .distinct()
        .toList();
  }

  /** The same, but a class that is only nested in another is found too. */
  List<Compilation.Source> holding(Collection<String> classNames) {
    Map<String, Nested> nested = nestedClasses();
    return declaring(classNames.stream()
            .map(name -> {
              Nested inner = nested.get(Names.simple(name));
              return inner == null ? name : inner.topLevel();
            })
            .toList());
  }

  /** Both names are full. */
  record Nested(String name, String topLevel) {}

  /** By simple name, those that share it with no other class. */
  Map<String, Nested> nestedClasses() {
    Set<Nested> all = new LinkedHashSet<>();
    files.forEach(file -> file.classes.forEach((name, type) -> addNested(type, name, name, all)));
    Set<String> shared = new HashSet<>(classNames().stream().map(Names::simple).toList());
    Map<String, Nested> bySimpleName = new LinkedHashMap<>();
    for (Nested inner : all) {
      if (bySimpleName.put(Names.simple(inner.name), inner) != null) {
        shared.add(Names.simple(inner.name));
      }
    }
    bySimpleName.keySet().removeAll(shared);
    return bySimpleName;
  }

  private static void addNested(ClassTree type, String name, String topLevel, Set<Nested> all) {
    for (Tree member : type.getMembers()) {
      if (member instanceof ClassTree inner) {
        all.add(new Nested(name + "." + inner.getSimpleName(), topLevel));
        addNested(inner, name + "." + inner.getSimpleName(), topLevel, all);
      }
    }
  }

  Refusal noClassNamed(Collection<String> wanted) {
    // A mistake such as `Class Stack` hides the class from the parser.
    for (Parsed file : files) {
      if (!isSpare(file) && !file.errors.isEmpty()) {
        return Refusal.ofStudents(file.errors.get(0).toString());
      }
    }
    List<String> found = classNames().stream().map(Names::simple).distinct().limit(8).toList();
    return Refusal.ofStudents("no class is named "
        + String.join(" or ", wanted.stream().map(Names::simple).toList())
        + (found.isEmpty() ? "" : "; found " + String.join(", ", found)));
  }

  /** Moves classes to the places that want them, and drops those that the teacher provides. */
  void fitTo(Set<String> places, Provided provided) throws IOException {
    // What else a replaced file declares may still be needed.
    files.stream()
        .filter(file -> provided.hasPath(file.source.getName()))
        .forEach(file -> spareNames.add(file.source.getName()));
    files.sort(Comparator.comparing(this::isSpare));
    Moves moves = new Moves(files, places, provided.classNames());
    files.removeIf(moves::displaces);
    change(file -> new Relocation(file, moves).result());
    drop(provided::declares);
  }

  interface ClassTest {
    boolean holdsFor(String className) throws IOException;
  }

  void drop(ClassTest isUnwanted) throws IOException {
    Set<String> unwanted = new HashSet<>();
    for (String name : classNames()) {
      if (isUnwanted.holdsFor(name)) {
        unwanted.add(name);
      }
    }
    files.removeIf(file -> !file.classes.isEmpty() && unwanted.containsAll(file.classes.keySet()));
    change(file -> {
      Edits edits = file.edits();
      unwanted.stream()
          .filter(file.classes::containsKey)
          .forEach(name -> edits.replace(file.classes.get(name), ""));
      return edits.result();
    });
  }

  void change(Function<Parsed, Compilation.Source> how) throws IOException {
    List<Parsed> changed = new ArrayList<>();
    for (Parsed file : files) {
      Compilation.Source source = how.apply(file);
      changed.add(source == file.source ? file : new Parsed(javac, source));
    }
    files = changed;
  }

  private boolean isSpare(Parsed file) {
    return spareNames.contains(file.source.getName());
  }
}
