package grader;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** What compilations share: the compiler, and its view of the JDK's own classes and no others. */
final class Javac {
  final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  final StandardJavaFileManager files;

  Javac() throws IOException {
    if (compiler == null) {
      throw new IOException("this Java has no compiler: install a JDK");
    }
    files = compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
    files.setLocation(StandardLocation.CLASS_PATH, List.of());
  }
}
