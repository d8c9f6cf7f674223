package grader;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Set;

/** What a solution spells out itself. */
final class Texts {
  private static final Set<String> PRINTING = Set.of("print", "println", "printf", "write");

  private Texts() {}

  /** The job {@code literals}: each one's file, line, and start and size in bytes. */
  static byte[] job(Request request) throws IOException, Refusal {
    Records reply = new Records();
    for (Unit unit : Analysis.ofSound(request).units) {
      for (TreePath path : unit.paths()) {
        if (isText(path.getLeaf())) {
          addLiteral(unit, path.getLeaf(), reply);
        }
      }
    }
    return reply.toBytes();
  }

  /** Each call that prints: its file, its first and last lines, and its own wording. */
  static void addPrints(Unit unit, Records reply) {
    for (TreePath path : unit.paths()) {
      if (path.getLeaf() instanceof MethodInvocationTree call && prints(unit, path, call)) {
        String wording = call.getArguments().isEmpty() ? "" : wordingOf(unit, path, call);
        reply.add("print", unit.name, unit.lineAt(unit.startOf(call)),
            unit.lineAt(unit.endOf(call) - 1),
            wording + (nameOf(call).equals("println") ? "\n" : ""));
      }
    }
  }

  /** As a format, with `%s` for each value that is joined to the text. */
  private static String wordingOf(Unit unit, TreePath parent, MethodInvocationTree call) {
    for (Tree argument : call.getArguments()) {
      if (!unit.typeOf(parent, argument).toString().equals("java.util.Locale")) {
        return wordingOf(
            unit, new TreePath(parent, argument), nameOf(call).matches("printf|format"));
      }
    }
    return "";
  }

  private static String wordingOf(Unit unit, TreePath path, boolean isFormat) {
    Tree tree = path.getLeaf();
    if (tree instanceof LiteralTree literal && isText(tree)) {
      String text = literal.getValue().toString();
      return isFormat ? text.replace("%n", "\n") : text.replace("%", "%%");
    }
    if (tree instanceof BinaryTree both
        && unit.typeOf(path).toString().equals("java.lang.String")) {
      return wordingOf(unit, new TreePath(path, both.getLeftOperand()), isFormat)
          + wordingOf(unit, new TreePath(path, both.getRightOperand()), isFormat);
    }
    boolean isFormatted = tree instanceof MethodInvocationTree call && nameOf(call).equals("format")
        && call.getArguments().stream().anyMatch(Texts::isText);
    return isFormatted ? wordingOf(unit, path, (MethodInvocationTree) tree) : "%s";
  }

  static String nameOf(MethodInvocationTree call) {
    if (call.getMethodSelect() instanceof MemberSelectTree select) {
      return select.getIdentifier().toString();
    }
    return call.getMethodSelect() instanceof IdentifierTree name ? name.getName().toString() : "";
  }

  private static boolean prints(Unit unit, TreePath path, MethodInvocationTree call) {
    return PRINTING.contains(nameOf(call))
        || (nameOf(call).equals("format") && unit.typeOf(path).toString().startsWith("java.io."));
  }

  private static boolean isText(Tree tree) {
    return tree.getKind() == Tree.Kind.STRING_LITERAL || tree.getKind() == Tree.Kind.CHAR_LITERAL;
  }

  /** A text block has a part on each line. */
  private static void addLiteral(Unit unit, Tree literal, Records reply) {
    int quote = unit.textOf(literal).startsWith("\"\"\"") ? 3 : 1;
    int end = unit.endOf(literal) - quote;
    for (int start = unit.startOf(literal) + quote; start <= end;) {
      int stop = Math.min(end, unit.endOfLineAt(start));
      if (unit.lineWith(start, stop, "") != null) {
        reply.add("literal", unit.name, unit.lineAt(start),
            bytesIn(unit.text.substring(unit.startOfLineAt(start), start)),
            bytesIn(unit.text.substring(start, stop)));
      }
      start = stop + 1;
    }
  }

  private static int bytesIn(String text) {
    return text.getBytes(StandardCharsets.UTF_8).length;
  }
}
