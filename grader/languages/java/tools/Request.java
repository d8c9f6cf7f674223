package grader;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One request to {@link Compile}: NAMES, METHODS, TESTED, SPARE, and then pairs of a name and a
 * text.
 *
 * <p>A jar's main class is the one with METHODS, and NAMES settles a tie; both are separated by
 * commas. TESTED, unless empty, is the signature to make a {@link Swap} build for. A pair named
 * {@code /ROLE/NAME} is the teacher's; build.hpp lists the roles. Any other is a student's source,
 * and the last SPARE of those are compiled only if javac asks for them.
 */
final class Request {
  final List<String> names;
  final List<String> methods;
  final Signature tested;
  final List<Compilation.Source> sources;
  final List<Compilation.Source> spare;

  private final Map<String, List<Compilation.Source>> byRole = new HashMap<>();

  Request(String[] words) {
    names = List.of(words[0].split(","));
    methods = List.of(words[1].split(","));
    List<Compilation.Source> students = new ArrayList<>();
    for (int i = 4; i < words.length; i += 2) {
      if (words[i].startsWith("/")) {
        String role = words[i].split("/")[1];
        byRole.computeIfAbsent(role, none -> new ArrayList<>())
            .add(new Compilation.Source(words[i].substring(1), words[i + 1], true));
      } else {
        students.add(new Compilation.Source(words[i], words[i + 1]));
      }
    }
    tested = words[2].isEmpty() || isInstrumented() ? null : Signature.parse(words[2]);
    int firstSpare = students.size() - Integer.parseInt(words[3]);
    sources = new ArrayList<>(students.subList(0, firstSpare));
    spare = students.subList(firstSpare, students.size());
    sources.removeIf(source -> source != students.get(0) && source.declaresModule());
  }

  /** Whether its sources call {@link GraderCounter}, and so are built only to explain a failure. */
  boolean isInstrumented() {
    return byRole.containsKey("instrumented");
  }

  /** Named {@code ROLE/NAME}. */
  List<Compilation.Source> files(String role) {
    return byRole.getOrDefault(role, List.of());
  }

  List<String> texts(String role) {
    return files(role).stream().map(Compilation.Source::text).toList();
  }

  /** The simple names of classes that the student is to write, as far as files' names tell. */
  List<String> expected() {
    List<String> expected = new ArrayList<>(texts("expected"));
    String handedIn = sources.get(0).stem();
    if (Compilation.isAmong(handedIn, names)) {
      expected.add(handedIn);
    }
    expected.removeIf(name -> name.isEmpty() || !Character.isUpperCase(name.charAt(0)));
    return expected;
  }

  /** The indexes of the spare sources that are among these, each after a space. */
  String spareAmong(List<Compilation.Source> used) {
    StringBuilder indexes = new StringBuilder();
    for (int i = 0; i < spare.size(); i++) {
      String name = spare.get(i).getName();
      if (used.stream().anyMatch(source -> !source.isTeachers && source.getName().equals(name))) {
        indexes.append(' ').append(i);
      }
    }
    return indexes.toString();
  }
}
