package grader;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import grader.Change.Kind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** One of javac's errors, what it is about, and the changes that may mend it. */
final class Mistake {
  private static final Pattern WANTED =
      Pattern.compile("(?:symbol: +\\w+|^method|^constructor) (\\w+)");

  private final Unit unit;
  private final Diagnostic<?> error;
  private final Change.Sheet sheet;
  /** To the innermost tree that the error covers, or null. */
  private final TreePath path;
  private String code;
  private String name = "";
  private String meant = "";

  private Mistake(Unit unit, Diagnostic<?> error) {
    this.unit = unit;
    this.error = error;
    sheet = new Change.Sheet(unit);
    code = error.getCode().replace("compiler.err.", "");
    path = unit.paths()
               .stream()
               .filter(one
                   -> unit.startOf(one.getLeaf()) == error.getStartPosition()
                       && unit.endOf(one.getLeaf()) == error.getEndPosition())
               .reduce(null, (outer, inner) -> inner);
  }

  /**
   * The job {@code mistake}, for the first error that the text in the role {@code sought} quotes.
   * It has a place, javac's code and message, a name, and what was probably meant by that. For an
   * error in the teacher's code, it is the name that this wanted.
   */
  static byte[] job(Request request) throws IOException, Refusal {
    String log = request.texts("sought").get(0);
    Analysis analysis = Analysis.of(request, log);
    Records reply = new Records();
    var first = analysis.errors.stream()
                    .filter(error -> error.getSource() != null && log.contains(placeOf(error)))
                    .min(Comparator.comparing(error -> log.indexOf(placeOf(error))));
    if (first.isPresent()) {
      describe(analysis, first.get(), reply);
    }
    return reply.toBytes();
  }

  private static String placeOf(Diagnostic<? extends JavaFileObject> error) {
    return error.getSource().getName() + ":" + error.getLineNumber() + ": error";
  }

  private static void describe(Analysis analysis, Diagnostic<? extends JavaFileObject> error,
      Records reply) throws IOException {
    for (Unit unit : analysis.units) {
      if (unit.name.equals(error.getSource().getName())) {
        new Mistake(unit, error).addTo(reply);
        return;
      }
    }
    Matcher wanted = WANTED.matcher(error.getMessage(Locale.ROOT));
    if (wanted.find()) {
      reply.add("wanted", wanted.group(1));
    }
  }

  private void addTo(Records reply) throws IOException {
    String message = error.getMessage(Locale.ROOT).lines().findFirst().orElse("");
    if (code.equals("expected") && !message.startsWith("<")) {
      name = message.replace(" expected", "").replace("'", "");
    }
    int position = (int) error.getPosition();
    long line = error.getLineNumber();
    PunctuationChanges punctuation = new PunctuationChanges(sheet);
    punctuation.propose(code, message, position);
    boolean mayLackBrace = code.equals("premature.eof") || code.equals("illegal.start.of.expr");
    ForeignSyntax.Found foreign = ForeignSyntax.onLineAt(sheet, position);
    int open = mayLackBrace && foreign == null ? punctuation.closeOpenBlock(position) : -1;
    if (foreign != null) {
      code = foreign.code();
      name = foreign.written();
      meant = foreign.meant();
    } else if (open >= 0) {
      code = "unclosed.block";
      line = unit.lineAt(open);
    } else if (code.equals("missing.ret.stmt")) {
      addReturn(position);
    } else if (path != null) {
      lookAtTree(message);
    }
    reply.add("mistake", unit.name, line, code, message, name, meant);
    sheet.changes.sort(Comparator.comparing(Change::likelihood).reversed());
    sheet.changes.forEach(change -> change.addTo(reply, unit, 0, 0));
  }

  private void lookAtTree(String message) {
    Tree tree = path.getLeaf();
    if (code.startsWith("cant.resolve") || code.equals("doesnt.exist")) {
      unknownName(code.equals("doesnt.exist") && tree instanceof MemberSelectTree select
              ? new TreePath(path, select.getExpression())
              : path);
    } else if (code.equals("var.might.not.have.been.initialized")) {
      name = unit.textOf(tree);
      if (declarationOf(path) instanceof VariableTree variable) {
        String zero = Versions.zeroOf(unit.typeOf(path).getKind());
        sheet.add(path, Splice.at(unit.endOf(variable) - 1, " = " + zero), Kind.CONSTANT, 1);
      }
    } else if (code.equals("non-static.cant.be.ref")) {
      name = unit.textOf(tree);
      makeStatic();
    } else if (code.startsWith("unreported.exception")) {
      TreePath outer = Unit.around(path, MethodTree.class);
      if (outer != null && outer.getLeaf() instanceof MethodTree method
          && method.getThrows().isEmpty()) {
        sheet.add(path, Splice.at(unit.startOf(method.getBody()), " throws Exception "),
            Kind.STATEMENT, 1);
      }
    } else if (code.equals("already.defined") && tree instanceof VariableTree variable) {
      name = variable.getName().toString();
      sheet.replace(path, variable.getType(), "", Kind.VARIABLE, 1);
    } else if (code.startsWith("missing.meth.body")
        && unit.text.substring(unit.endOf(tree)).stripLeading().startsWith("{")) {
      code = "semicolon.after.heading";
      sheet.add(path, new Splice(unit.endOf(tree) - 1, unit.endOf(tree), ""), Kind.PUNCTUATION, 1);
    } else if (code.equals("prob.found.req")) {
      wrongType(message);
    }
  }

  private Tree declarationOf(TreePath use) {
    Element element = unit.elementOf(use);
    TreePath declaration = element == null ? null : unit.analysis.trees.getPath(element);
    return declaration != null && declaration.getCompilationUnit() == unit.tree
        ? declaration.getLeaf()
        : null;
  }

  /** javac forgets what a name stood for once it has refused it. */
  private void makeStatic() {
    for (TreePath other : unit.paths()) {
      Tree type = other.getLeaf() instanceof MethodTree method ? method.getReturnType()
          : other.getLeaf() instanceof VariableTree field      ? field.getType()
                                                               : null;
      if (type != null && Parsed.nameDeclaredBy(other.getLeaf()).equals(name)
          && other.getParentPath().getLeaf().getKind() == Tree.Kind.CLASS) {
        sheet.add(path, Splice.at(unit.startOf(type), "static "), Kind.TYPE, 1);
      }
    }
  }

  private void wrongType(String message) {
    Tree tree = path.getLeaf();
    if (tree instanceof AssignmentTree assignment && message.endsWith(" to boolean")) {
      code = "assignment.as.condition";
      sheet.add(path,
          sheet.wordAfter(unit.endOf(assignment.getVariable()), unit.endOf(tree), "=", "=="),
          Kind.OPERATOR, 1);
    } else if (message.endsWith("unexpected return value")) {
      code = "void.returns";
      TreePath outer = Unit.around(path, MethodTree.class);
      if (outer != null && outer.getLeaf() instanceof MethodTree method
          && method.getReturnType() != null) {
        for (String type : List.of("int", "double", "boolean", "String")) {
          sheet.replace(path, method.getReturnType(), type, Kind.TYPE, 0.8);
        }
      }
    } else if (message.contains("possible lossy conversion") && tree instanceof ExpressionTree) {
      code = "lossy.conversion";
      String[] words = message.split(" ");
      name = words[words.length - 3];
      meant = words[words.length - 1];
      sheet.replace(path, "(" + meant + ") (" + unit.textOf(tree) + ")", Kind.TYPE, 0.8);
      if (path.getParentPath().getLeaf() instanceof VariableTree variable) {
        sheet.replace(path, variable.getType(), name, Kind.TYPE, 1);
      }
    }
  }

  private void unknownName(TreePath use) {
    if (use.getLeaf() instanceof IdentifierTree || use.getLeaf() instanceof MemberSelectTree) {
      UnknownName unknown = new UnknownName(sheet, use);
      code = unknown.code;
      name = unknown.name;
      meant = unknown.meant;
    }
  }

  /** Before the brace that closes a method: one of its last variables, or a usual constant. */
  private void addReturn(int brace) {
    String indentation = unit.text.substring(unit.startOfLineAt(brace), brace);
    for (TreePath other : unit.paths()) {
      if (!(other.getLeaf() instanceof MethodTree method) || unit.endOf(method) != brace + 1) {
        continue;
      }
      String type = unit.textOf(method.getReturnType());
      List<String> values = new ArrayList<>(type.equals("boolean")  ? List.of("false", "true")
              : method.getReturnType() instanceof PrimitiveTypeTree ? List.of("0", "-1")
                                                                    : List.of("null"));
      for (Tree statement : method.getBody().getStatements()) {
        if (statement instanceof VariableTree variable
            && String.valueOf(variable.getType()).equals(type)) {
          values.add(0, variable.getName().toString());
        }
      }
      for (String value : values) {
        String statement = "return " + value + ";";
        sheet.add(other,
            Splice.at(brace,
                indentation.isBlank() ? "  " + statement + "\n" + indentation : statement + " "),
            Kind.STATEMENT, 0.8);
      }
    }
  }
}
