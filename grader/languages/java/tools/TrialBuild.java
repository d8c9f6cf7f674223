package grader;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What building snippets and unit tests have in common: the solution is compiled with what is
 * provided, and then the teacher's trials against its classes.
 */
final class TrialBuild {
  private static final int MAX_ERRORS = 4000;

  final Bundle bundle = new Bundle();
  final Provided provided;
  final StudentFiles files;

  private final Request request;
  private final boolean isReference;
  private List<Compilation.Source> used = List.of();

  /** The simple names of classes that the solution should have and has not. */
  private final Set<String> missing = new HashSet<>();

  /** The error that each class was left out for, by its simple name. */
  private final Map<String, String> whyLeftOut = new HashMap<>();

  private final StringBuilder errorsLeftOut = new StringBuilder();

  TrialBuild(Request request) throws IOException, Refusal {
    this.request = request;
    isReference = !request.files("reference").isEmpty();
    provided = new Provided(request);
    files = new StudentFiles(provided.javac(), request);
  }

  /** It is refused only if none of the {@code needed} sources compiles. */
  void compileSolution(List<Compilation.Source> wanted, List<Compilation.Source> needed,
      Set<String> missingNames) throws IOException, Refusal {
    missing.addAll(missingNames);
    Compilation solution = compile(wanted);
    if (!solution.succeeded()) {
      SourcePath path = new SourcePath(provided.javac(), files.sources(), files.spare(), provided);
      solution = compile(path.withNeeds(wanted));
      if (!solution.succeeded() && !needed.containsAll(wanted)) {
        solution = compile(path.withNeeds(needed));
      }
    }
    if (!isReference && (!solution.succeeded() || mentionsMissing(provided.sources()))) {
      solution = compileWhatIsSound(needed);
    }
    if (!solution.succeeded()) {
      throw Refusal.ofStudents(solution.errors());
    }
    explainHiddenClasses();
    bundle.classes.putAll(provided.classFiles());
    bundle.classes.putAll(solution.classes());
    bundle.studentsFileByClass.putAll(solution.studentsFileByClass());
  }

  /** Returns what the solution lacks for each source, by its name. */
  Map<String, Repair.Cause> compileTrials(List<Parsed> trials) throws IOException, Refusal {
    Javac javac = provided.javac().lenient().seeing(bundle.classes);
    List<Compilation.Source> sources = trials.stream().map(file -> file.source).toList();
    Compilation compiled = new Compilation(javac, sources, null);
    compiled.refuseIfLacking();
    Repair repair = new Repair(javac, files, missing, whyLeftOut, bundle);
    if (!isReference && (!compiled.succeeded() || mentionsMissing(trials))) {
      compiled = new Compilation(javac, repair.of(sources), null);
      if (!compiled.succeeded()) {
        throw Refusal.ofTeachers("the tests cannot be compiled against this solution");
      }
    }
    if (!compiled.succeeded()) {
      throw Refusal.ofStudents(compiled.errors());
    }
    bundle.classes.putAll(compiled.classes());
    return repair.causes;
  }

  byte[] toBytes(String notes) throws IOException {
    String errors = errorsLeftOut.substring(0, Math.min(errorsLeftOut.length(), MAX_ERRORS));
    return bundle.toBytes(request.spareAmong(used) + notes
        + (errors.isEmpty() ? "" : " left-out=" + Wire.write(errors)));
  }

  private Compilation compile(List<Compilation.Source> students) throws IOException {
    used = students;
    return new Compilation(provided.javac(), provided.after(students), null);
  }

  /** Leaves out the files with mistakes, so that only the trials that need them fail. */
  private Compilation compileWhatIsSound(List<Compilation.Source> needed)
      throws IOException, Refusal {
    List<Compilation.Source> kept = new ArrayList<>(used);
    Compilation whole = compileWithRepairs(kept);
    Compilation rest = whole;
    while (!rest.succeeded() && rest.lacking() == null && !rest.hasDuplicateClass()) {
      Map<String, String> mistakes = rest.mistakesByFile();
      List<Parsed> broken = new ArrayList<>(files.all());
      broken.removeIf(
          file -> !kept.contains(file.source) || !mistakes.containsKey(file.source.getName()));
      broken.forEach(file -> kept.remove(file.source));
      broken.forEach(file -> leaveOut(file, mistakes.get(file.source.getName()), kept));
      if (broken.isEmpty() || needed.stream().noneMatch(kept::contains)) {
        return whole;
      }
      errorsLeftOut.append(rest.errors());
      rest = compileWithRepairs(kept);
    }
    return rest;
  }

  /** A mistake such as `Class Stack` hides the class from the parser. */
  private void explainHiddenClasses() {
    for (Parsed file : files.all()) {
      String stem = file.source.stem();
      if (!file.errors.isEmpty() && missing.contains(stem) && !whyLeftOut.containsKey(stem)) {
        whyLeftOut.put(stem, Compilation.onOneLine(file.source.getName(), file.errors.get(0)));
      }
    }
  }

  /** Its users go too: with it gone, a class of the JDK's might answer to its name. */
  private void leaveOut(Parsed file, String mistake, List<Compilation.Source> kept) {
    files.nestedClasses().forEach((simple, inner) -> {
      if (file.classes.containsKey(inner.topLevel())) {
        whyLeftOut.putIfAbsent(simple, mistake);
      }
    });
    for (String name : file.classes.keySet()) {
      missing.add(Names.simple(name));
      whyLeftOut.putIfAbsent(Names.simple(name), mistake);
      for (Parsed user : files.all()) {
        if (user.uses(name) && kept.remove(user.source)) {
          leaveOut(user, mistake, kept);
        }
      }
    }
  }

  private Compilation compileWithRepairs(List<Compilation.Source> students)
      throws IOException, Refusal {
    List<Compilation.Source> all = provided.after(students);
    if (!provided.sources().isEmpty()) {
      all = new Repair(provided.javac(), files, missing, whyLeftOut, bundle).of(all);
    }
    return new Compilation(provided.javac(), all, null);
  }

  private boolean mentionsMissing(Collection<Parsed> teachers) {
    return teachers.stream().anyMatch(file -> missing.stream().anyMatch(file.bareNames::contains));
  }
}
