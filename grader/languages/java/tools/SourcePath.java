package grader;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/**
 * Offers javac every class that was handed in, whatever its file and folder, to see which it
 * takes.
 */
final class SourcePath {
  /** A file, and the full names of its top-level classes. */
  private record Declared(Compilation.Source source, Set<String> classes, boolean parses) {}

  private final Javac javac;
  private final List<Declared> likeliestFirst = new ArrayList<>();

  SourcePath(Javac javac, List<Compilation.Source> sources, List<Compilation.Source> spare)
      throws IOException {
    this.javac = javac;
    Path first = Path.of(sources.get(0).getName());
    for (List<Compilation.Source> files : List.of(sources, spare)) {
      for (Compilation.Source source : files) {
        likeliestFirst.add(parse(source));
      }
    }
    likeliestFirst.sort(Comparator.comparing((Declared file) -> !file.parses)
            .thenComparing(file -> - sharedFolders(first, Path.of(file.source.getName())))
            .thenComparing(file -> !isNamedAfterAClass(file))
            .thenComparing(file -> Path.of(file.source.getName()).getNameCount()));
  }

  /** These sources, and then those that they need. */
  List<Compilation.Source> withNeeds(List<Compilation.Source> sources) throws IOException {
    Set<String> given = new HashSet<>();
    for (Declared file : likeliestFirst) {
      if (sources.contains(file.source)) {
        given.addAll(file.classes);
      }
    }
    Set<Compilation.Source> taken = new LinkedHashSet<>(sources);
    Map<String, JavaFileObject> offers = new LinkedHashMap<>();
    for (Declared file : likeliestFirst) {
      // A file that declares one of the given classes again belongs to another program.
      if (Collections.disjoint(file.classes, given)) {
        file.classes.forEach(name -> offers.putIfAbsent(name, new Offer(name, file.source, taken)));
      }
    }
    task(new Offers(offers), ignored -> {}, sources).analyze();
    return new ArrayList<>(taken);
  }

  private JavacTask task(JavaFileManager files, DiagnosticListener<JavaFileObject> listener,
      List<Compilation.Source> sources) {
    return (JavacTask) javac.compiler.getTask(
        Writer.nullWriter(), files, listener, Compilation.OPTIONS, null, sources);
  }

  private Declared parse(Compilation.Source source) throws IOException {
    Set<Diagnostic.Kind> complaints = new HashSet<>();
    Set<String> classes = new LinkedHashSet<>();
    for (CompilationUnitTree unit :
        task(javac.files, complaint -> complaints.add(complaint.getKind()), List.of(source))
            .parse()) {
      for (Tree member : unit.getTypeDecls()) {
        if (member instanceof ClassTree type) {
          classes.add((unit.getPackageName() == null ? "" : unit.getPackageName() + ".")
              + type.getSimpleName());
        }
      }
    }
    return new Declared(source, classes, !complaints.contains(Diagnostic.Kind.ERROR));
  }

  private static int sharedFolders(Path one, Path other) {
    int most = Math.min(one.getNameCount(), other.getNameCount()) - 1;
    int shared = 0;
    while (shared < most && one.getName(shared).equals(other.getName(shared))) {
      shared++;
    }
    return shared;
  }

  private static boolean isNamedAfterAClass(Declared file) {
    String name = Path.of(file.source.getName()).getFileName().toString();
    return file.classes.stream().anyMatch(
        type -> name.equalsIgnoreCase(type.substring(type.lastIndexOf('.') + 1) + ".java"));
  }

  /** The source of one class, which notes that javac has read it. */
  private static final class Offer extends SimpleJavaFileObject {
    private final String className;
    private final Compilation.Source source;
    private final Set<Compilation.Source> taken;

    Offer(String className, Compilation.Source source, Set<Compilation.Source> taken) {
      super(source.toUri(), Kind.SOURCE);
      this.className = className;
      this.source = source;
      this.taken = taken;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      taken.add(source);
      return source.getCharContent(ignoreEncodingErrors);
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return source.isNameCompatible(simpleName, kind);
    }
  }

  private final class Offers extends ForwardingJavaFileManager<JavaFileManager> {
    private final Map<String, JavaFileObject> byClass;

    Offers(Map<String, JavaFileObject> byClass) {
      super(javac.files);
      this.byClass = byClass;
    }

    @Override
    public boolean hasLocation(Location location) {
      return location == StandardLocation.SOURCE_PATH || super.hasLocation(location);
    }

    @Override
    public Iterable<JavaFileObject> list(Location location, String packageName,
        Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
      if (location != StandardLocation.SOURCE_PATH) {
        return super.list(location, packageName, kinds, recurse);
      }
      List<JavaFileObject> found = new ArrayList<>();
      byClass.forEach((name, offer) -> {
        if (name.substring(0, Math.max(0, name.lastIndexOf('.'))).equals(packageName)) {
          found.add(offer);
        }
      });
      return found;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
      return file instanceof Offer offer ? offer.className : super.inferBinaryName(location, file);
    }
  }
}
