package grader;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * The job {@code rules}. The texts in the role {@code file} are the names of the files to index.
 */
final class ReadCode {
  private ReadCode() {}

  static byte[] outline(Request request) throws IOException, Refusal {
    Provided provided = new Provided(request);
    Javac javac = provided.javac().lenient();
    StudentFiles files = new StudentFiles(javac, request);
    if (!files.all().get(0).errors.isEmpty() && provided.isEmpty()) {
      throw Refusal.ofStudents(files.all().get(0).errors.get(0).toString());
    }
    if (!provided.isEmpty()) {
      files.fitTo(provided.placesFor(files), provided);
    }
    // One that does not parse is a draft, since the solution compiles.
    List<Compilation.Source> sources = provided.after(files.all()
            .stream()
            .filter(file -> file.errors.isEmpty())
            .map(file -> file.source)
            .toList());

    JavacTask task = javac.task(javac.classPath, ignored -> {}, sources);
    List<CompilationUnitTree> units = new ArrayList<>();
    task.parse().forEach(units::add);
    task.analyze();
    List<Integer> indexes =
        sources.stream().map(source -> request.texts("file").indexOf(source.getName())).toList();
    Declarations declarations = new Declarations(task, units, indexes);
    for (CompilationUnitTree unit : units) {
      new Constructs(task, declarations).scan(unit, null);
    }
    // The last line of a reply holds its notes.
    return (declarations.outline.toJson() + "\n").getBytes(StandardCharsets.UTF_8);
  }
}
