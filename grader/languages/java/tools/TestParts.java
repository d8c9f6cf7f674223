package grader;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;

/** Lists the parts of a file of tests, as trials/test_parts.hpp describes them. */
final class TestParts {
  private static final List<String> UNASKED_METHODS = List.of("<init>", "setUp", "tearDown");
  /** How they start. */
  private static final List<String> UNASKED_ANNOTATIONS =
      List.of("Before", "After", "Parameters", "Rule", "ClassRule", "DataPoint", "Override");

  private final Edits positions;
  private final int[] offsets;
  private final StringBuilder lines = new StringBuilder();

  private TestParts(Parsed file) {
    positions = file.edits();
    offsets = ReadTokens.utf8Offsets(file.source.text());
    file.tree.getImports().forEach(this::addImport);
    addMembers(file.tree.getTypeDecls());
  }

  static byte[] job(Request request) throws IOException {
    Parsed file = new Parsed(new Javac(), request.files("tests").get(0));
    return (new TestParts(file).lines + "\n").getBytes(StandardCharsets.US_ASCII);
  }

  private void addImport(ImportTree line) {
    String name = Parsed.nameOf(line);
    boolean bringsAll = name.endsWith(".*");
    add(bringsAll ? "include" : "definition", line,
        Names.simple(bringsAll ? Names.packageOf(name) : name), name);
  }

  private void addMembers(List<? extends Tree> members) {
    for (Tree member : members) {
      String name = Parsed.nameDeclaredBy(member);
      if (member instanceof ClassTree type && type.getKind() == Tree.Kind.CLASS) {
        add("definition", type, name,
            type.getModifiers() + " " + type.getExtendsClause() + " " + type.getImplementsClause());
        addMembers(type.getMembers());
      } else {
        // As in `int a, b;`, where neither can go alone.
        boolean sharesText = members.stream().anyMatch(
            other -> other != member && positions.startOf(other) == positions.startOf(member));
        add(sharesText ? "statement" : roleOf(member), member, name, member.toString());
      }
    }
  }

  private static String roleOf(Tree member) {
    if (member instanceof VariableTree field) {
      return field.getModifiers().getAnnotations().isEmpty() ? "variable" : "set-up";
    }
    if (member instanceof MethodTree method) {
      Stream<String> annotations = method.getModifiers().getAnnotations().stream().map(
          annotation -> Names.simple(annotation.getAnnotationType().toString()));
      boolean isUnasked = UNASKED_METHODS.contains(method.getName().toString())
          || annotations.anyMatch(name -> UNASKED_ANNOTATIONS.stream().anyMatch(name::startsWith));
      return isUnasked ? "set-up" : "definition";
    }
    return member instanceof ClassTree ? "definition" : "statement";
  }

  private void add(String role, Tree tree, String name, String code) {
    if (positions.endOf(tree) > 0) {
      lines.append(role + " " + offsets[positions.startOf(tree)] + " "
          + offsets[positions.endOf(tree)] + " " + Wire.write(name) + " " + Wire.write(code)
          + "\n");
    }
  }
}
