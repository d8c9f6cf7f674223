package grader;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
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
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** One of javac's errors, what it is about, and the changes that may mend it. */
final class Mistake {
  private static final List<String> PACKAGES =
      List.of("java.util", "java.io", "java.math", "java.text", "java.time", "java.util.stream");
  private static final List<String> WELL_KNOWN = List.of("String", "System", "Math", "Integer",
      "Double", "Character", "StringBuilder", "Scanner", "Arrays", "ArrayList", "int", "double",
      "boolean", "true", "false", "null", "void");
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
    analysis.errors.stream()
        .filter(error -> error.getSource() != null && log.contains(placeOf(error)))
        .min(Comparator.comparing(error -> log.indexOf(placeOf(error))))
        .ifPresent(error -> describe(analysis, error, reply));
    return reply.toBytes();
  }

  private static String placeOf(Diagnostic<? extends JavaFileObject> error) {
    return error.getSource().getName() + ":" + error.getLineNumber() + ": error";
  }

  private static void describe(
      Analysis analysis, Diagnostic<? extends JavaFileObject> error, Records reply) {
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

  private void addTo(Records reply) {
    String message = error.getMessage(Locale.ROOT).lines().findFirst().orElse("");
    if (code.equals("expected") && !message.startsWith("<")) {
      name = message.replace(" expected", "").replace("'", "");
    }
    int position = (int) error.getPosition();
    long line = error.getLineNumber();
    PunctuationChanges punctuation = new PunctuationChanges(sheet);
    punctuation.propose(code, message, position);
    boolean mayLackBrace = code.equals("premature.eof") || code.equals("illegal.start.of.expr");
    int open = mayLackBrace ? punctuation.closeOpenBlock(position) : -1;
    if (open >= 0) {
      code = "unclosed.block";
      line = unit.lineAt(open);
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
    Tree tree = use.getLeaf();
    if (!(tree instanceof IdentifierTree || tree instanceof MemberSelectTree)) {
      return;
    }
    code = "cant.resolve";
    name = tree instanceof MemberSelectTree select ? select.getIdentifier().toString()
                                                   : unit.textOf(tree);
    int end = unit.endOf(tree);
    if (tree instanceof IdentifierTree && importIt()) {
      return;
    }
    if (tree instanceof MemberSelectTree select && List.of("length", "size").contains(name)) {
      askSize(use, select);
      return;
    }
    List<String> near = Spelling.near(name, namesAt(use));
    meant = near.isEmpty() ? "" : near.get(0);
    for (int i = 0; i < Math.min(near.size(), 3); i++) {
      sheet.add(
          use, new Splice(end - name.length(), end, near.get(i)), Kind.VARIABLE, 1.0 / (i + 1));
    }
    if (near.isEmpty() && tree instanceof MemberSelectTree) {
      code = "no.such.member";
    } else if (near.isEmpty() && isVariableElsewhere()) {
      code = "out.of.scope";
    }
    if (use.getParentPath().getLeaf() instanceof AssignmentTree first && first.getVariable() == tree
        && tree instanceof IdentifierTree) {
      TypeMirror type = unit.typeOf(use.getParentPath(), first.getExpression());
      String written = type.getKind().isPrimitive() ? type.getKind().name() : "var";
      sheet.add(use, Splice.at(unit.startOf(tree), written.toLowerCase(Locale.ROOT) + " "),
          Kind.TYPE, 0.6);
    }
  }

  private boolean isVariableElsewhere() {
    return unit.paths().stream().anyMatch(other
        -> other.getLeaf() instanceof VariableTree variable
            && variable.getName().contentEquals(name));
  }

  private boolean importIt() {
    for (String home : PACKAGES) {
      if (Names.isInJdk(Names.full(home, name))) {
        code = "missing.import";
        meant = Names.full(home, name);
        sheet.add(
            path, Splice.at(unit.placeForImport(), "import " + meant + ";\n"), Kind.STATEMENT, 1);
        return true;
      }
    }
    return false;
  }

  /** An array has `length`, a string `length()` and a collection `size()`. */
  private void askSize(TreePath use, MemberSelectTree select) {
    TypeMirror owner = unit.typeOf(use, select.getExpression());
    List<String> members = namesAt(use);
    meant = owner.getKind() == TypeKind.ARRAY ? "length"
        : members.contains("length")          ? "length()"
        : members.contains("size")            ? "size()"
                                              : "";
    Tree whole = use.getParentPath().getLeaf() instanceof MethodInvocationTree call
            && call.getMethodSelect() == select
        ? call
        : select;
    name += whole == select ? "" : "()";
    if (!meant.isEmpty()) {
      sheet.add(use, new Splice(unit.endOf(select.getExpression()), unit.endOf(whole), "." + meant),
          Kind.VARIABLE, 1);
    }
  }

  private List<String> namesAt(TreePath use) {
    List<String> names = new ArrayList<>();
    if (use.getLeaf() instanceof MemberSelectTree select) {
      names.add("length");
      if (unit.typeOf(use, select.getExpression()) instanceof DeclaredType type
          && type.getKind() == TypeKind.DECLARED) {
        names.clear();
        unit.analysis.elements.getAllMembers((TypeElement) type.asElement())
            .forEach(member -> names.add(member.getSimpleName().toString()));
      }
      return names;
    }
    names.addAll(WELL_KNOWN);
    Scopes.variablesAt(unit, use).forEach(one -> names.add(one.getSimpleName().toString()));
    for (TreePath other : unit.paths()) {
      if (!(other.getLeaf() instanceof VariableTree)) {
        names.add(Parsed.nameDeclaredBy(other.getLeaf()));
      }
    }
    return names;
  }
}
