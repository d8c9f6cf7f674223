package grader;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;

/**
 * Spells what Java 22 and 25 added in older Java. An old javac's errors for these look like a
 * beginner's, so only compiling the result tells the two apart. It is never run.
 */
final class NewerJava {
  private static final int UNNAMED_VARIABLES = 22;
  static final int COMPACT_PROGRAMS = 25;

  private static final String HOME = "newer$";
  private static final Compilation.Source IO = new Compilation.Source(HOME + "/IO.java",
      "package " + HOME + "; public class IO { public static native void print(Object o);"
          + " public static native void println(Object o); public static native void println();"
          + (" public static native String readln(String s); public static native String "
              + "readln();}"),
      true);

  final List<Compilation.Source> sources = new ArrayList<>();

  /** The first that has all that was rewritten, or 0. */
  int version;

  private final Javac javac;

  NewerJava(Javac javac, List<Compilation.Source> originals) throws IOException {
    this.javac = javac;
    for (Parsed file : Parsed.all(javac, originals)) {
      sources.add(withIo(withVariablesNamed(inAClass(file))));
    }
    sources.add(IO);
  }

  static boolean isLacking(int version) {
    return Runtime.version().feature() < version;
  }

  /** A compact file has a {@code main} outside any class, and imports all of java.base. */
  private Parsed inAClass(Parsed file) throws IOException {
    if (file.errors.isEmpty() || !file.packageName.isEmpty()) {
      return file;
    }
    String name = "Compact$" + sources.size();
    String imports = Object.class.getModule()
                         .getDescriptor()
                         .exports()
                         .stream()
                         .filter(exported -> !exported.isQualified())
                         .map(exported -> "import " + exported.source() + ".*;")
                         .collect(Collectors.joining());
    Parsed wrapped = file.wrapped(javac, imports + "class " + name + " { ", "\n}");
    ClassTree type = wrapped.classes.get(name);
    if (type == null || !MainMethods.startsInNewerJava(type)) {
      return file;
    }
    version = COMPACT_PROGRAMS;
    return wrapped;
  }

  /** Each {@code _} gets a name of its own, so one that is read is still an error. */
  private Parsed withVariablesNamed(Parsed file) throws IOException {
    Edits edits = file.edits();
    for (Diagnostic<?> error : file.errors) {
      int at = (int) error.getPosition();
      if (error.getCode().startsWith("compiler.err.underscore.as.identifier")) {
        edits.replace(at, at + 1, "unnamed$" + at);
        version = Math.max(version, UNNAMED_VARIABLES);
      }
    }
    Compilation.Source named = edits.result();
    return named == file.source ? file : new Parsed(javac, named);
  }

  private Compilation.Source withIo(Parsed file) {
    if (!file.mentions("IO")) {
      return file.source;
    }
    version = COMPACT_PROGRAMS;
    Edits edits = file.edits();
    int start = file.tree.getPackage() == null ? 0 : edits.endOf(file.tree.getPackage());
    edits.replace(start, start, "import " + HOME + ".*;");
    new TreeScanner<Void, Void>() {
      @Override
      public Void visitMemberSelect(MemberSelectTree select, Void unused) {
        if (select.toString().equals("java.lang.IO")) {
          edits.replace(select, HOME + ".IO");
        }
        return super.visitMemberSelect(select, unused);
      }
    }.scan(file.tree, null);
    return edits.result();
  }
}
