package grader;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What building snippets and unit tests have in common: the solution is compiled with what is
 * provided, and then the teacher's trials against its classes.
 */
final class TrialBuild {
  final Bundle bundle = new Bundle();
  final Provided provided;
  final StudentFiles files;

  private final Request request;
  private final boolean isReference;
  private List<Compilation.Source> used = List.of();

  /** The simple names of classes that the solution should have and has not. */
  private Set<String> missing = Set.of();

  TrialBuild(Request request) throws IOException, Refusal {
    this.request = request;
    isReference = !request.files("reference").isEmpty();
    provided = new Provided(request);
    files = new StudentFiles(provided.javac(), request);
  }

  /** Only an error in the {@code needed} sources, or in what they use, is the solution's fault. */
  void compileSolution(List<Compilation.Source> wanted, List<Compilation.Source> needed,
      Set<String> missingNames) throws IOException, Refusal {
    missing = missingNames;
    Compilation solution = compile(wanted);
    if (!solution.succeeded()) {
      SourcePath path = new SourcePath(provided.javac(), files.sources(), files.spare(), provided);
      solution = compile(path.withNeeds(wanted));
      if (!solution.succeeded() && !needed.containsAll(wanted)) {
        solution = compile(path.withNeeds(needed));
      }
    }
    if (!isReference && (!solution.succeeded() || mentionsMissing(provided.sources()))) {
      Repair repair = new Repair(provided.javac(), files.classNames(), missing, bundle);
      solution = new Compilation(provided.javac(), repair.of(provided.after(used)), null);
    }
    if (!solution.succeeded()) {
      throw Refusal.ofStudents(solution.errors());
    }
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
    Repair repair = new Repair(javac, files.classNames(), missing, bundle);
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
    return bundle.toBytes(request.spareAmong(used) + notes);
  }

  private Compilation compile(List<Compilation.Source> students) throws IOException {
    used = students;
    return new Compilation(provided.javac(), provided.after(students), null);
  }

  private boolean mentionsMissing(Collection<Parsed> teachers) {
    return teachers.stream().anyMatch(file -> missing.stream().anyMatch(file.bareNames::contains));
  }
}
