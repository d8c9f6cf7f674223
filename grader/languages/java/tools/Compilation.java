package grader;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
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

    /** Its name without folders and ending. */
    String stem() {
      return name.replaceAll(".*/|\\.[^/]*$", "");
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

  final Declared declared = new Declared();

  private final Javac javac;
  private final List<Source> sources;
  private final Map<String, byte[]> classes = new TreeMap<>();
  private final Map<String, String> studentsFileByClass = new TreeMap<>();
  private final List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();
  private final InputReaders readers = new InputReaders();
  private Compilation inNewerJava;
  private int newerVersion;

  /** {@code swapped} is the function that a student's own tests are about, or null. */
  Compilation(Javac javac, List<Source> sources, Signature swapped) throws IOException {
    this.javac = javac;
    this.sources = sources;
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
      declared.add(unit);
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

  boolean succeedsInNewerJava() throws IOException {
    return !succeeded() && inNewerJava().succeeded();
  }

  /** What this machine lacks, or null if it is not to blame. */
  String lacking() throws IOException {
    if (succeedsInNewerJava()) {
      return "Java " + newerVersion + "+";
    }
    return Stream.concat(errors.stream(), inNewerJava().errors.stream())
        .map(Lacks::behind)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  /** Starts with a line of "lacks" and a name, if this machine is to blame. */
  String errors() throws IOException {
    String lacking = lacking();
    StringBuilder text = new StringBuilder(lacking == null ? "" : "lacks " + lacking + "\n");
    errors.stream().limit(MAX_ERRORS_SHOWN).forEach(error -> text.append(error).append('\n'));
    return text.toString();
  }

  boolean hasDuplicateClass() {
    return errors.stream().anyMatch(
        error -> error.getCode().equals("compiler.err.duplicate.class"));
  }

  /** The first error in each file that no Java would compile, on one line, by the file's name. */
  Map<String, String> mistakesByFile() throws IOException {
    Map<String, String> mistakes = new TreeMap<>();
    for (Diagnostic<? extends JavaFileObject> error : inNewerJava().errors) {
      if (error.getSource() != null && error.getLineNumber() != Diagnostic.NOPOS) {
        String file = error.getSource().getName();
        mistakes.putIfAbsent(file, onOneLine(file, error));
      }
    }
    return mistakes;
  }

  static String onOneLine(String file, Diagnostic<?> error) {
    String message = error.getMessage(Locale.ROOT).replaceAll(";?\\s*\n\\s*", "; ");
    return file + ":" + error.getLineNumber() + ": error: " + message.replaceAll(" +", " ");
  }

  /** This one, unless a newer Java might see its sources otherwise. */
  private Compilation inNewerJava() throws IOException {
    if (inNewerJava == null) {
      inNewerJava = this;
      if (!succeeded() && NewerJava.isLacking(NewerJava.COMPACT_PROGRAMS)) {
        NewerJava newer = new NewerJava(javac, sources);
        newerVersion = newer.version;
        if (NewerJava.isLacking(newerVersion)) {
          inNewerJava = new Compilation(javac, newer.sources, null);
        }
      }
    }
    return inNewerJava;
  }

  static boolean isAmong(String given, List<String> names) {
    for (String name : names) {
      if (given.replace("_", "").equalsIgnoreCase(name.replaceAll("[-_]", ""))) {
        return true;
      }
    }
    return false;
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
