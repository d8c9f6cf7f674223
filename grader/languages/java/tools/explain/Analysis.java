package grader;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** A student's sources as javac understands them beside the teacher's. Nothing is generated. */
final class Analysis {
  final Trees trees;
  final Types types;
  final Elements elements;
  final List<Unit> units = new ArrayList<>();
  final List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();
  final Request request;
  final Provided provided;

  /** Of the sources that parse, and of those that javac's {@code log} names. */
  static Analysis of(Request request, String log) throws IOException, Refusal {
    Provided provided = new Provided(request);
    StudentFiles files = new StudentFiles(provided.javac(), request);
    if (!provided.isEmpty()) {
      files.fitTo(provided.placesFor(files), provided);
    }
    return new Analysis(request, provided,
        files.all()
            .stream()
            .filter(file -> file.errors.isEmpty() || log.contains(file.source.getName() + ":"))
            .map(file -> file.source)
            .toList());
  }

  /** Without the files that have errors: the solution compiles, so those are drafts. */
  static Analysis ofSound(Request request) throws IOException, Refusal {
    Analysis all = of(request, "");
    List<Compilation.Source> sound = all.units.stream()
                                         .filter(unit -> all.errorsIn(unit).isEmpty())
                                         .map(unit -> unit.source)
                                         .toList();
    return sound.size() == all.units.size() ? all : all.with(sound);
  }

  private Analysis(Request request, Provided provided, List<Compilation.Source> students)
      throws IOException {
    this.request = request;
    this.provided = provided;
    Javac javac = provided.javac().forReading().seeing(Instrumenter.counterClass());
    JavacTask task = javac.task(javac.classPath, complaint -> {
      if (complaint.getKind() == Diagnostic.Kind.ERROR) {
        errors.add(complaint);
      }
    }, provided.after(students));
    trees = Trees.instance(task);
    types = task.getTypes();
    elements = task.getElements();
    if (students.isEmpty()) {
      return;
    }
    for (CompilationUnitTree tree : task.parse()) {
      if (units.size() < students.size()) {
        units.add(new Unit(students.get(units.size()), tree, this));
      }
    }
    if (errors.isEmpty()) {
      task.analyze();
    }
  }

  /** The same for other versions of the student's sources. */
  Analysis with(List<Compilation.Source> students) throws IOException {
    return new Analysis(request, provided, students);
  }

  List<Diagnostic<? extends JavaFileObject>> errorsIn(Unit unit) {
    return errors.stream()
        .filter(error -> error.getSource() != null && error.getSource().getName().equals(unit.name))
        .toList();
  }

  /** The text of a source before its classes were moved to fit the teacher's. */
  String asHandedIn(String name) {
    List<Compilation.Source> all = new ArrayList<>(request.sources);
    all.addAll(request.spare);
    return all.stream().filter(one -> one.getName().equals(name)).findFirst().orElseThrow().text();
  }
}
