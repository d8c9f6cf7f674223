package grader;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Builds a teacher's JUnit tests with a solution in the reference's place. */
final class TestsBuild {
  private final Request request;
  private final TrialBuild build;
  private final List<Parsed> tests;
  private final Set<String> testClasses = new HashSet<>();

  TestsBuild(Request request) throws IOException, Refusal {
    this.request = request;
    build = new TrialBuild(request);
    tests = new ArrayList<>(Parsed.allSound(build.provided.javac(), request.files("tests")));
    tests.removeIf(file
        -> !file.classes.isEmpty()
            && build.provided.classNames().containsAll(file.classes.keySet()));
    tests.forEach(file -> testClasses.addAll(file.classes.keySet()));
  }

  /** The top-level classes of the request's solution, a line for each. */
  static byte[] classesOf(Request request) throws IOException, Refusal {
    TrialBuild build = new TrialBuild(request);
    build.files.drop(build.provided::declares);
    return (String.join("\n", build.files.classNames()) + "\n").getBytes(StandardCharsets.UTF_8);
  }

  byte[] toBundle() throws IOException, Refusal {
    Set<String> places = new LinkedHashSet<>(request.texts("place"));
    places.removeAll(testClasses);
    StudentFiles files = build.files;
    files.fitTo(withOuterClasses(places), build.provided);
    for (String name : files.classNames()) {
      if (!places.contains(name) && wouldHideAnother(name)) {
        files.change(file -> new Renaming(file, name).result());
      }
    }
    List<String> named = places.stream().filter(this::isNamedByTeacher).toList();
    if (files.holding(places).isEmpty() && !places.isEmpty()) {
      throw files.noClassNamed(named.isEmpty() ? places : named);
    }
    Set<String> missing = new HashSet<>();
    places.stream()
        .filter(place -> !files.classNames().contains(place))
        .forEach(place -> missing.add(Names.simple(place)));
    new TestIndex(tests).addTo(build.bundle);
    build.compileSolution(
        files.holding(places), files.holding(named.isEmpty() ? places : named), missing);
    build.compileTrials(tests);
    Map<String, byte[]> teachers = new HashMap<>(build.bundle.classes);
    teachers.keySet().removeAll(build.bundle.studentsFileByClass.keySet());
    build.bundle.drivers.putAll(Drivers.neededBy(teachers.values(), request));
    return build.toBytes("");
  }

  /** A class that holds one of these has to be in that one's package. */
  private Set<String> withOuterClasses(Set<String> places) {
    Set<String> all = new LinkedHashSet<>(places);
    Map<String, StudentFiles.Nested> nested = build.files.nestedClasses();
    for (String place : places) {
      StudentFiles.Nested inner = nested.get(Names.simple(place));
      if (inner != null && !Names.anyIsCalled(Names.simple(inner.topLevel()), all)) {
        all.add(Names.full(Names.packageOf(place), Names.simple(inner.topLevel())));
      }
    }
    return all;
  }

  /** The tests compile without this class of the student's, so by its name they mean another. */
  private boolean wouldHideAnother(String name) {
    return testClasses.contains(name) || build.provided.uses(name)
        || tests.stream().anyMatch(
            file -> file.bareNames.contains(Names.simple(name)) && file.sees(name));
  }

  private boolean isNamedByTeacher(String place) {
    return build.provided.uses(place)
        || tests.stream().anyMatch(file -> file.mentions(Names.simple(place)));
  }
}
