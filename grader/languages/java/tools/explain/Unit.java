package grader;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** One file of an {@link Analysis}. */
final class Unit {
  final Compilation.Source source;
  final String name;
  final String text;
  final CompilationUnitTree tree;
  final Analysis analysis;
  private final List<String> linesHandedIn;
  private List<TreePath> paths;

  Unit(Compilation.Source source, CompilationUnitTree tree, Analysis analysis) {
    this.source = source;
    this.tree = tree;
    this.analysis = analysis;
    name = source.getName();
    text = source.text();
    linesHandedIn = List.of(analysis.asHandedIn(name).split("\n", -1));
  }

  /**
   * To every tree that is written in it, outer ones first. Those that javac made up have no end.
   */
  List<TreePath> paths() {
    if (paths == null) {
      paths = new ArrayList<>();
      new TreePathScanner<Void, Void>() {
        @Override
        public Void scan(Tree inner, Void unused) {
          if (inner == null || startOf(inner) < 0 || endOf(inner) < 0) {
            return null;
          }
          paths.add(new TreePath(getCurrentPath(), inner));
          return super.scan(inner, unused);
        }
      }.scan(new TreePath(tree), null);
    }
    return paths;
  }

  int startOf(Tree part) {
    return (int) analysis.trees.getSourcePositions().getStartPosition(tree, part);
  }

  int endOf(Tree part) {
    return (int) analysis.trees.getSourcePositions().getEndPosition(tree, part);
  }

  String textOf(Tree part) {
    return text.substring(startOf(part), endOf(part));
  }

  /** javac gives no position for the name in the declaration of a method or a class. */
  int startOfName(Tree declaration, String declared) {
    Tree before = declaration instanceof MethodTree method
        ? (method.getReturnType() != null ? method.getReturnType() : method.getModifiers())
        : ((ClassTree) declaration).getModifiers();
    int from = Math.max(endOf(before), startOf(declaration));
    return Math.max(from, text.indexOf(declared, from));
  }

  /** A line end, and the indentation of the line that holds the position. */
  String newLineLike(int position) {
    return "\n" + text.substring(startOfLineAt(position), position).replaceAll("(?s)\\S.*", "");
  }

  int lineAt(int position) {
    return (int) tree.getLineMap().getLineNumber(position);
  }

  int startOfLineAt(int position) {
    return text.lastIndexOf('\n', position - 1) + 1;
  }

  int endOfLineAt(int position) {
    int end = text.indexOf('\n', position);
    return end < 0 ? text.length() : end;
  }

  /** What a line as handed in becomes; null if the change is not within one such line. */
  String lineWith(int start, int end, String replacement) {
    int first = startOfLineAt(start);
    int last = endOfLineAt(start);
    boolean isAsHandedIn = lineAt(start) <= linesHandedIn.size()
        && linesHandedIn.get(lineAt(start) - 1).equals(text.substring(first, last));
    return end >= start && end <= last && isAsHandedIn
        ? text.substring(first, start) + replacement + text.substring(end, last)
        : null;
  }

  /** Where an import can go without taking a line. */
  int placeForImport() {
    return tree.getPackage() == null ? 0 : endOf(tree.getPackage());
  }

  /** What a tree declares or refers to, or null. */
  Element elementOf(TreePath path) {
    return analysis.trees.getElement(path);
  }

  TypeMirror typeOf(TreePath path) {
    TypeMirror type = analysis.trees.getTypeMirror(path);
    return type != null ? type : analysis.types.getNoType(TypeKind.NONE);
  }

  TypeMirror typeOf(TreePath parent, Tree child) {
    return typeOf(new TreePath(parent, child));
  }

  /** The nearest tree of that kind, from this one outwards, or null. */
  static TreePath around(TreePath path, Class<? extends Tree> kind) {
    while (path != null && !kind.isInstance(path.getLeaf())) {
      path = path.getParentPath();
    }
    return path;
  }
}
