package grader;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.Diagnostic;

/** A source, and what javac's parser alone can tell of it. */
final class Parsed {
  final Compilation.Source source;
  final CompilationUnitTree tree;
  final String packageName;
  final List<Diagnostic<?>> errors = new ArrayList<>();

  /** The top-level ones, by their full names. */
  final Map<String, ClassTree> classes = new LinkedHashMap<>();

  /** The names that it uses with nothing before them, and those that it uses after a dot. */
  final Set<String> bareNames = new HashSet<>();
  final Set<String> selectedNames = new HashSet<>();

  private final SourcePositions positions;

  Parsed(Javac javac, Compilation.Source source) throws IOException {
    this.source = source;
    JavacTask task = javac.lenient().task(javac.classPath, complaint -> {
      if (complaint.getKind() == Diagnostic.Kind.ERROR) {
        errors.add(complaint);
      }
    }, List.of(source));
    positions = Trees.instance(task).getSourcePositions();
    tree = task.parse().iterator().next();
    packageName = tree.getPackageName() == null ? "" : tree.getPackageName().toString();
    for (Tree member : tree.getTypeDecls()) {
      if (member instanceof ClassTree type) {
        classes.put(Names.full(packageName, type.getSimpleName()), type);
      }
    }
    new NameCollector().scan(tree, null);
  }

  static List<Parsed> all(Javac javac, List<Compilation.Source> sources) throws IOException {
    List<Parsed> files = new ArrayList<>();
    for (Compilation.Source source : sources) {
      files.add(new Parsed(javac, source));
    }
    return files;
  }

  /** For the teacher's files, whose syntax is no student's fault. */
  static List<Parsed> allSound(Javac javac, List<Compilation.Source> sources)
      throws IOException, Refusal {
    List<Parsed> files = all(javac, sources.stream().filter(s -> !s.declaresModule()).toList());
    requireSound(files);
    return files;
  }

  static void requireSound(List<Parsed> teachers) throws Refusal {
    for (Parsed file : teachers) {
      if (!file.errors.isEmpty()) {
        Lacks.refuseIfBehind(file.errors.get(0));
        throw Refusal.ofTeachers(file.errors.get(0).toString());
      }
    }
  }

  static boolean hasMain(ClassTree type) {
    return type.getMembers().stream().anyMatch(
        member -> member instanceof MethodTree method && method.getName().contentEquals("main"));
  }

  /** What the tree declares, or "". */
  static String nameDeclaredBy(Tree tree) {
    if (tree instanceof ClassTree type) {
      return type.getSimpleName().toString();
    }
    if (tree instanceof MethodTree method) {
      return method.getName().toString();
    }
    return tree instanceof VariableTree variable ? variable.getName().toString() : "";
  }

  Edits edits() {
    return new Edits(source, tree, positions);
  }

  /** Or 0. Whatever follows a syntax error may only look like an import. */
  private int endOfImports() {
    int last = 0;
    for (ImportTree line : tree.getImports()) {
      int end = edits().endOf(line);
      if (errors.isEmpty() || end <= errors.get(0).getPosition()) {
        last = Math.max(last, end);
      }
    }
    return last;
  }

  /** Puts these around all that follows the imports. Each line keeps its number. */
  Parsed wrapped(Javac javac, String before, String after) throws IOException {
    int start = endOfImports();
    String text = source.text();
    return new Parsed(
        javac, source.withText(text.substring(0, start) + before + text.substring(start) + after));
  }

  boolean mentions(String simpleName) {
    return bareNames.contains(simpleName) || selectedNames.contains(simpleName);
  }

  /** Such as {@code java.util.List} and {@code java.io.*}, without the static ones. */
  List<String> imports() {
    return tree.getImports().stream().filter(line -> !line.isStatic()).map(Parsed::nameOf).toList();
  }

  static String nameOf(ImportTree line) {
    return line.getQualifiedIdentifier().toString();
  }

  /** The full name that it imports under this one, or null. */
  String imported(String simpleName) {
    return imports()
        .stream()
        .filter(name -> Names.simple(name).equals(simpleName))
        .findFirst()
        .orElse(null);
  }

  /** Whether the class's simple name would stand for it here. */
  boolean sees(String className) {
    String explicit = imported(Names.simple(className));
    String home = Names.packageOf(className);
    return explicit != null ? explicit.equals(className)
                            : home.equals(packageName) || imports().contains(home + ".*");
  }

  /** Whether it names the class, with its package or without. */
  boolean uses(String className) {
    String simple = Names.simple(className);
    return (bareNames.contains(simple) && sees(className))
        || (selectedNames.contains(simple) && className.contains(".")
            && mentions(Names.simple(Names.packageOf(className))));
  }

  private final class NameCollector extends TreeScanner<Void, Void> {
    @Override
    public Void visitIdentifier(IdentifierTree identifier, Void unused) {
      bareNames.add(identifier.getName().toString());
      return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree select, Void unused) {
      selectedNames.add(select.getIdentifier().toString());
      return super.visitMemberSelect(select, unused);
    }
  }
}
