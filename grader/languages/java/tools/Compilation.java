package grader;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/** One run of javac, in memory. */
final class Compilation {
  /** A source file whose public class may have any name. */
  static final class Source extends SimpleJavaFileObject {
    final boolean isTeachers;
    private final String name;
    private final String text;

    Source(String name, String text) {
      this(name, text, false);
    }

    Source(String name, String text, boolean isTeachers) {
      super(Path.of(name).toUri(), Kind.SOURCE);
      this.name = name;
      this.text = text;
      this.isTeachers = isTeachers;
    }

    String text() {
      return text;
    }

    Source withText(String other) {
      return new Source(name, other, isTeachers);
    }

    @Override
    public String getName() {
      return name;
    }

    boolean declaresModule() {
      return ("/" + name).endsWith("/module-info.java");
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return kind == Kind.SOURCE && !simpleName.endsWith("-info");
    }
  }

  private static final int MAX_ERRORS_SHOWN = 10;

  private final Map<String, byte[]> classes = new TreeMap<>();
  private final Map<String, String> studentsFileByClass = new TreeMap<>();
  private final Map<String, List<String>> methodsByClass = new TreeMap<>();
  private final List<String> inFirstFile = new ArrayList<>();
  private final List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();
  private final InputReaders readers = new InputReaders();

  /** {@code swapped} is the function that a student's own tests are about, or null. */
  Compilation(Javac javac, List<Source> sources, Signature swapped) throws IOException {
    if (sources.isEmpty()) {
      return;
    }
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    JavacTask task = javac.task(new Output(javac.classPath), diagnostics, sources);
    Swap.Rewriter rewriter = new Swap.Rewriter(swapped, Trees.instance(task).getSourcePositions());
    for (CompilationUnitTree unit : task.parse()) {
      readers.scan(unit, null);
      if (isTeachers(unit.getSourceFile(), sources)) {
        continue;
      }
      if (swapped != null) {
        rewriter.add(unit);
      }
      declare(
          unit.getPackageName() == null ? "" : unit.getPackageName() + ".", unit.getTypeDecls());
      if (inFirstFile.isEmpty()) {
        inFirstFile.addAll(methodsByClass.keySet());
      }
    }
    // Analysing a broken tree only adds errors that follow from the first.
    if (collectErrors(diagnostics)) {
      return;
    }
    task.generate();
    if (!collectErrors(diagnostics) && !rewriter.sources().isEmpty()) {
      Compilation second = new Compilation(javac.seeing(classes), rewriter.sources(), null);
      second.classes.forEach((name, bytes) -> classes.put(Swap.FOLDER + name, bytes));
    }
  }

  /** javac wraps the files that it is given. */
  private static boolean isTeachers(JavaFileObject file, List<Source> sources) {
    return sources.stream().anyMatch(own -> own.isTeachers && own.name.equals(file.getName()));
  }

  boolean succeeded() {
    return errors.isEmpty();
  }

  Map<String, byte[]> classes() {
    return classes;
  }

  Map<String, String> studentsFileByClass() {
    return studentsFileByClass;
  }

  /** Whether a program that starts in this class should get its input from {@link Keyboard}. */
  boolean needsKeyboard(String mainClass) {
    return readers.maySteal() && readers.hasPlainMain(mainClass.replaceAll(".*[.$]", ""));
  }

  void refuseIfLacking() throws Refusal {
    for (Diagnostic<?> error : errors) {
      Lacks.refuseIfBehind(error);
    }
  }

  /** Starts with a line of "lacks" and a name, if this machine is to blame. */
  String errors() {
    StringBuilder text = new StringBuilder();
    errors.stream()
        .map(Lacks::behind)
        .filter(Objects::nonNull)
        .findFirst()
        .ifPresent(lacking -> text.append("lacks ").append(lacking).append('\n'));
    errors.stream().limit(MAX_ERRORS_SHOWN).forEach(error -> text.append(error).append('\n'));
    return text.toString();
  }

  /** The likeliest classes that declare any of the methods: in the first file, and well named. */
  List<String> classesWith(List<String> methods, List<String> names) {
    TreeMap<Integer, List<String>> byMerit = new TreeMap<>();
    for (Map.Entry<String, List<String>> entry : methodsByClass.entrySet()) {
      if (!Collections.disjoint(entry.getValue(), methods)) {
        int merit = (inFirstFile.contains(entry.getKey()) ? 2 : 0)
            + (isAmong(entry.getKey().replaceAll(".*[.$]", ""), names) ? 1 : 0);
        byMerit.putIfAbsent(merit, new ArrayList<>());
        byMerit.get(merit).add(entry.getKey());
      }
    }
    return byMerit.isEmpty() ? List.of() : byMerit.lastEntry().getValue();
  }

  /** A remark on the methods whose names differ from these only in case or underscores. */
  String lookalikes(List<String> methods) {
    TreeSet<String> found = new TreeSet<>();
    for (List<String> declared : methodsByClass.values()) {
      found.addAll(declared);
    }
    found.removeIf(name -> !isAmong(name, methods));
    return found.isEmpty() ? "" : "; found " + String.join(" and ", found);
  }

  static boolean isAmong(String given, List<String> names) {
    for (String name : names) {
      if (given.replace("_", "").equalsIgnoreCase(name.replaceAll("[-_]", ""))) {
        return true;
      }
    }
    return false;
  }

  /** Notes names now, since javac empties its trees as it generates code. */
  private void declare(String prefix, List<? extends Tree> members) {
    for (Tree member : members) {
      if (member instanceof ClassTree type) {
        methodsByClass.put(prefix + type.getSimpleName(), methodsOf(type));
        declare(prefix + type.getSimpleName() + "$", type.getMembers());
      }
    }
  }

  private static List<String> methodsOf(ClassTree type) {
    List<String> names = new ArrayList<>();
    for (Tree member : type.getMembers()) {
      if (member instanceof MethodTree method && method.getBody() != null) {
        names.add(method.getName().toString());
      }
    }
    return names;
  }

  private boolean collectErrors(DiagnosticCollector<JavaFileObject> diagnostics) {
    boolean warningsCount = diagnostics.getDiagnostics().stream().anyMatch(
        diagnostic -> diagnostic.getCode().equals("compiler.err.warnings.and.werror"));
    for (Diagnostic<? extends JavaFileObject> diagnostic : diagnostics.getDiagnostics()) {
      if (diagnostic.getKind() == Diagnostic.Kind.ERROR || warningsCount) {
        errors.add(diagnostic);
      }
    }
    return !succeeded();
  }

  private final class Output extends ForwardingJavaFileManager<JavaFileManager> {
    Output(JavaFileManager files) {
      super(files);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
      if (sibling instanceof Source source && !source.isTeachers) {
        studentsFileByClass.put(className, source.name);
      }
      return new SimpleJavaFileObject(URI.create("class:///Solution.class"), kind) {
        @Override
        public OutputStream openOutputStream() {
          return new ByteArrayOutputStream() {
            @Override
            public void close() {
              classes.put(className, toByteArray());
            }
          };
        }
      };
    }
  }
}
