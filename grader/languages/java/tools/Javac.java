package grader;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** What a solution's compilations share: the compiler, its flags and its class path. */
final class Javac {
  private static final List<String> OPTIONS =
      List.of("-proc:none", "-g", "-Xmaxerrs", "1000", "-XDstringConcat=inline");
  private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();

  final ClassPath classPath;
  private final List<String> flags;

  /** Sees the JDK's own classes and no others. */
  Javac() throws IOException {
    this(new ClassPath(List.of(), List.of(), List.of()), List.of());
  }

  Javac(ClassPath classPath, List<String> flags) {
    this.classPath = classPath;
    this.flags = flags;
  }

  static JavaCompiler compiler() throws IOException {
    if (COMPILER == null) {
      throw new IOException("this Java has no compiler: install a JDK");
    }
    return COMPILER;
  }

  Javac seeing(Map<String, byte[]> classes) {
    return new Javac(new ClassPath(classPath, classes), flags);
  }

  /** For trees that are as written: javac would join neighbouring literals. */
  Javac forReading() {
    List<String> more = new ArrayList<>(lenient().flags);
    more.addAll(List.of("-nowarn", "-XDallowStringFolding=false"));
    return new Javac(classPath, more);
  }

  /** For a teacher's tests, which the flags that judge a student's style are not about. */
  Javac lenient() {
    return new Javac(classPath,
        flags.stream()
            .filter(flag -> !flag.equals("-Werror") && !flag.startsWith("-Xdoclint"))
            .toList());
  }

  /** {@code files} is the class path, or forwards to it. */
  JavacTask task(JavaFileManager files, DiagnosticListener<JavaFileObject> listener,
      List<? extends JavaFileObject> sources) {
    List<String> options = new ArrayList<>(OPTIONS);
    options.addAll(flags.isEmpty() ? List.of("-nowarn") : flags);
    return (JavacTask) COMPILER.getTask(
        Writer.nullWriter(), files, listener, options, null, sources);
  }
}
