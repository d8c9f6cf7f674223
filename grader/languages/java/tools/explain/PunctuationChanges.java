package grader;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.EmptyStatementTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import grader.Change.Kind;
import java.util.Comparator;
import java.util.List;

/** For a source that does not parse: a sign added or taken away near where javac gave up. */
final class PunctuationChanges {
  private static final List<String> SIGNS = List.of(";", ")", "]", "}", "(", "{", ",");
  private static final int TAB_WIDTH = 4;

  private final Change.Sheet sheet;
  private final Unit unit;

  PunctuationChanges(Change.Sheet sheet) {
    this.sheet = sheet;
    unit = sheet.unit;
  }

  void propose(String code, String message, int position) {
    int at = Math.max(0, Math.min(position, unit.text.length()));
    int next =
        at + unit.text.substring(at).length() - unit.text.substring(at).stripLeading().length();
    int previous = unit.text.substring(0, at).stripTrailing().length();
    if (code.equals("premature.eof")) {
      add(unit.text.stripTrailing().length(), 0, "\n}", 0.9);
    } else if (code.equals("unclosed.str.lit")) {
      for (String end : List.of(");", ";")) {
        int last = unit.text.lastIndexOf(end, unit.endOfLineAt(at));
        add(last > at ? last : -1, 0, "\"", 1);
      }
    } else if (code.equals("else.without.if") || code.equals("illegal.start.of.type")) {
      dropEmptyBranches();
    } else if (code.startsWith("expected") && message.startsWith("'")) {
      SIGNS.stream()
          .filter(sign -> message.contains("'" + sign + "'"))
          .forEach(sign -> add(at, 0, sign, 1));
      dropSign(next, 0.5);
      if (isSignAt(next)) {
        add(next, 1, message.substring(1, 2), 0.5);
      }
    } else if (code.startsWith("expected") || code.startsWith("illegal.start")) {
      // A brace too many or too few shows only at what follows it.
      int lineBefore = unit.text.substring(0, unit.startOfLineAt(at)).stripTrailing().length();
      dropSign(at, 0.8);
      dropSign(previous - 1, 0.5);
      dropSign(lineBefore - 1, 0.5);
      add(lineBefore, 0, "\n}", 0.7);
    }
  }

  /**
   * Goes by the indentation: the first block that ends further left than it began has taken the
   * brace of the one around it. Returns where that block opens, or -1.
   */
  int closeOpenBlock(int error) {
    TreePath first =
        unit.paths()
            .stream()
            .filter(path -> unit.endOf(path.getLeaf()) <= error + 1 && endsLeftOfStart(path))
            .min(Comparator.comparing(path -> unit.endOf(path.getLeaf())))
            .orElse(null);
    if (first == null) {
      return -1;
    }
    int open = unit.startOf(first.getLeaf());
    int depth = depthOf(first);
    int last = open;
    for (Tree statement : ((BlockTree) first.getLeaf()).getStatements()) {
      if (indentationAt(unit.startOf(statement)) <= depth) {
        break;
      }
      last = Math.max(last, unit.endOf(statement) - 1);
    }
    add(unit.endOfLineAt(last), 0, "\n}", 1);
    return open;
  }

  private boolean endsLeftOfStart(TreePath path) {
    int close = unit.endOf(path.getLeaf()) - 1;
    return path.getLeaf() instanceof BlockTree && unit.text.startsWith("}", close)
        && unit.text.substring(unit.startOfLineAt(close), close).isBlank()
        && indentationAt(close) < depthOf(path);
  }

  /** That of the statement or method whose body it is. */
  private int depthOf(TreePath block) {
    return Math.min(indentationAt(unit.startOf(block.getLeaf())),
        indentationAt(unit.startOf(block.getParentPath().getLeaf())));
  }

  private int indentationAt(int position) {
    int width = 0;
    for (int at = unit.startOfLineAt(position); at < position && unit.text.charAt(at) <= ' ';
        at++) {
      width += unit.text.charAt(at) == '\t' ? TAB_WIDTH - width % TAB_WIDTH : 1;
    }
    return width;
  }

  private void dropEmptyBranches() {
    for (TreePath path : unit.paths()) {
      if (path.getLeaf() instanceof IfTree choice
          && choice.getThenStatement() instanceof EmptyStatementTree stray) {
        add(unit.startOf(stray), 1, "", 1);
      }
    }
  }

  private boolean isSignAt(int at) {
    return at >= 0 && at < unit.text.length() && ";:,()[]{}".indexOf(unit.text.charAt(at)) >= 0;
  }

  private void dropSign(int at, double likelihood) {
    if (isSignAt(at)) {
      add(at, 1, "", likelihood);
    }
  }

  private void add(int at, int length, String text, double likelihood) {
    sheet.add(null, new Splice(at, at + length, text), Kind.PUNCTUATION, likelihood);
  }
}
