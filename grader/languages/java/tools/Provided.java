package grader;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/**
 * The teacher's sources, class files, jars and flags, and what they want of a student's classes.
 */
final class Provided {
  /** One of the teacher's classes. {@code uses} says whether it names a class, by its full name. */
  private record Piece(String name, boolean hasMain, Predicate<String> uses) {}

  private final Request request;
  private final Javac javac;
  private final List<Parsed> sources;
  private final Map<String, byte[]> classFiles = new TreeMap<>();
  private final List<Piece> pieces = new ArrayList<>();

  Provided(Request request) throws IOException, Refusal {
    this.request = request;
    List<String> flags = request.texts("flag");
    for (String jar : request.texts("library")) {
      addMainOf(jar);
    }
    Javac plain =
        new Javac(new ClassPath(request.texts("library"), request.texts("junit"), flags), flags);
    checkFlags(plain, flags);
    sources = Parsed.allSound(plain, request.files("provided"));
    for (Parsed file : sources) {
      file.classes.forEach(
          (name, type)
              -> pieces.add(new Piece(name, Parsed.hasMain(type),
                  other -> file.mentions(Names.simple(other)) && file.sees(other))));
    }
    request.files("class").forEach(this::addClassFile);
    javac = (request.isInstrumented() ? plain.lenient().seeing(Instrumenter.counterClass()) : plain)
                .seeing(classFiles);
  }

  Javac javac() {
    return javac;
  }

  List<Parsed> sources() {
    return sources;
  }

  Map<String, byte[]> classFiles() {
    return classFiles;
  }

  boolean isEmpty() {
    return pieces.isEmpty() && request.files("library").isEmpty();
  }

  /** The student's sources, and then the provided ones. */
  List<Compilation.Source> after(List<Compilation.Source> students) {
    List<Compilation.Source> all = new ArrayList<>(students);
    sources.forEach(file -> all.add(file.source));
    return all;
  }

  /** Its classes, but for most of those in jars. */
  List<String> classNames() {
    return pieces.stream().map(Piece::name).toList();
  }

  boolean declares(String className) throws IOException {
    return classNames().contains(className) || javac.classPath.has(className);
  }

  boolean hasPath(String path) {
    return sources.stream().anyMatch(file -> file.source.getName().equals("provided/" + path));
  }

  boolean uses(String className) {
    return pieces.stream().anyMatch(piece -> piece.uses.test(className));
  }

  /** Where the student's classes have to be for these to find them. */
  Set<String> placesFor(StudentFiles files) throws IOException {
    Set<String> places = new LinkedHashSet<>();
    for (String name : files.classNames()) {
      String simple = Names.simple(name);
      List<String> guesses = new ArrayList<>(List.of(name));
      sources.stream().map(file -> file.imported(simple)).forEach(guesses::add);
      pieces.forEach(piece -> guesses.add(Names.full(Names.packageOf(piece.name), simple)));
      for (String guess : guesses) {
        if (guess != null && !guess.startsWith("java") && uses(guess) && !declares(guess)) {
          places.add(guess);
          break;
        }
      }
    }
    return places;
  }

  /** Or {@code java.util.Stack} might do the work of a student who wrote no {@code Stack}. */
  void requireExpected(StudentFiles files) throws IOException, Refusal {
    for (String simple : request.expected()) {
      for (Parsed file : sources) {
        if (file.bareNames.contains(simple) && file.imported(simple) == null
            && !Names.anyIsCalled(simple, files.classNames())
            && !Names.anyIsCalled(simple, classNames())) {
          throw files.noClassNamed(List.of(simple));
        }
      }
    }
  }

  /**
   * The provided class to start from, or null for the student's own. A library's classes often have
   * a {@code main} that only shows them off, so one must use the student's, or be named for it.
   */
  String mainFor(StudentFiles files) {
    Set<String> leadToStudents = new LinkedHashSet<>(files.classNames());
    for (int size = -1; size != leadToStudents.size();) {
      size = leadToStudents.size();
      for (Piece piece : pieces) {
        if (leadToStudents.stream().anyMatch(piece.uses)) {
          leadToStudents.add(piece.name);
        }
      }
    }
    Predicate<String> isWellNamed = name
        -> Names.simple(name).equals("Main")
        || Compilation.isAmong(Names.simple(name), request.names);
    return pieces.stream()
        .filter(Piece::hasMain)
        .map(Piece::name)
        .filter(
            name -> leadToStudents.contains(name) || isWellNamed.test(name) || !files.haveMain())
        .min(Comparator.comparing((String name) -> !leadToStudents.contains(name))
                .thenComparing(isWellNamed.negate()::test))
        .orElse(null);
  }

  private static void checkFlags(Javac plain, List<String> flags) throws IOException, Refusal {
    if (flags.isEmpty()) {
      return;
    }
    try {
      Compilation empty =
          new Compilation(plain, List.of(new Compilation.Source("build", "")), null);
      if (!empty.succeeded()) {
        throw Refusal.ofTeachers("build: " + empty.errors());
      }
    } catch (IllegalArgumentException | IllegalStateException refused) {
      throw Refusal.ofTeachers("build: " + refused.getMessage());
    }
  }

  /** It may lie under folders that are not its package's, such as {@code lib/}. */
  private void addClassFile(Compilation.Source file) {
    byte[] bytes = HexFormat.of().parseHex(file.text());
    String path = file.getName().substring(0, file.getName().lastIndexOf('.'));
    while (path.contains("/") && !hasConstant(bytes, path)) {
      path = path.substring(path.indexOf('/') + 1);
    }
    String name = path.replace('/', '.');
    if (sources.stream().noneMatch(source -> source.classes.containsKey(name.split("\\$")[0]))) {
      classFiles.put(name, bytes);
      addCompiled(name, bytes);
    }
  }

  private void addMainOf(String path) throws Refusal {
    try (JarFile jar = new JarFile(path, false)) {
      String name = jar.getManifest() == null
          ? null
          : jar.getManifest().getMainAttributes().getValue(Attributes.Name.MAIN_CLASS);
      JarEntry entry = name == null ? null : jar.getJarEntry(name.replace('.', '/') + ".class");
      if (entry != null && !Lacks.isOfLibrary(name)) {
        try (InputStream bytes = jar.getInputStream(entry)) {
          addCompiled(name, bytes.readAllBytes());
        }
      }
    } catch (IOException broken) {
      throw Refusal.ofTeachers(new File(path).getName() + " is not a jar: " + broken.getMessage());
    }
  }

  private void addCompiled(String name, byte[] bytes) {
    pieces.add(
        new Piece(name, hasConstant(bytes, "main") && hasConstant(bytes, "([Ljava/lang/String;)V"),
            other -> hasConstant(bytes, other.replace('.', '/'))));
  }

  /** A class file holds each name as a tag, two bytes of length, and UTF-8. */
  private static boolean hasConstant(byte[] classFile, String text) {
    String bytes = new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
    return new String(classFile, StandardCharsets.ISO_8859_1)
        .contains("\1" + (char) (bytes.length() >> 8) + (char) (bytes.length() & 0xff) + bytes);
  }
}
