package grader;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** A student's methods and classes that may have been meant as those that the problem wants. */
final class Lookalikes {
  /** {@code start} is that of its name. */
  private record Declaration(Unit unit, TreePath path, String name, int start) {}

  private final List<Declaration> declarations = new ArrayList<>();
  /** The functions in the role {@code defined}, and every name in the teacher's code. */
  private final Set<String> wanted = new TreeSet<>();

  private Lookalikes(Analysis analysis) throws IOException {
    Request request = analysis.request;
    List<Parsed> teachers = Snippet.allIn(request, analysis.provided.javac());
    teachers.addAll(Parsed.all(analysis.provided.javac(), request.files("tests")));
    teachers.addAll(analysis.provided.sources());
    for (Parsed file : teachers) {
      wanted.addAll(file.bareNames);
      wanted.addAll(file.selectedNames);
    }
    wanted.addAll(request.texts("defined"));
    for (Unit unit : analysis.units) {
      for (TreePath path : unit.paths()) {
        Tree tree = path.getLeaf();
        String name =
            Parsed.nameDeclaredBy(isConstructor(tree) ? path.getParentPath().getLeaf() : tree);
        if ((tree instanceof MethodTree || tree instanceof ClassTree) && !name.isEmpty()) {
          declarations.add(new Declaration(unit, path, name, unit.startOfName(tree, name)));
        }
      }
    }
  }

  /**
   * The job {@code lookalikes}, for the first name in the role {@code sought} that has any. One of
   * that very name is a {@code misfit}, with its heading. One of a name near it is {@code
   * misspelt}. Failing those, each method that nothing asks for is {@code spare}, with the number
   * of its parameters. The changes that may mend one come after it.
   */
  static byte[] job(Request request) throws IOException, Refusal {
    Lookalikes all = new Lookalikes(Analysis.of(request, ""));
    Records reply = new Records();
    for (String sought : request.texts("sought")) {
      List<Declaration> same = all.named(sought);
      for (Declaration one : same) {
        if (one.path.getLeaf() instanceof MethodTree method) {
          reply.add("misfit", one.unit.name, one.unit.lineAt(one.start), headingOf(method, sought),
              sought);
          new HeadingChanges(one.unit, one.path).refit().addTo(reply);
        }
      }
      List<Declaration> near = same.isEmpty() ? all.meantAs(sought) : List.of();
      for (Declaration one : near) {
        reply.add("misspelt", one.unit.name, one.unit.lineAt(one.start), one.name, sought);
        new HeadingChanges(one.unit, one.path).rename(one.name, sought).addTo(reply);
      }
      for (Declaration one :
          same.isEmpty() && near.isEmpty() ? all.spare() : List.<Declaration>of()) {
        if (one.path.getLeaf() instanceof MethodTree method && !isConstructor(method)) {
          reply.add("spare", one.unit.name, one.unit.lineAt(one.start), one.name, sought,
              method.getParameters().size());
          new HeadingChanges(one.unit, one.path).rename(one.name, sought).addTo(reply);
        }
      }
    }
    return reply.toBytes();
  }

  private List<Declaration> named(String name) {
    return declarations.stream().filter(one -> one.name.equals(name)).toList();
  }

  /** `getY` is no misspelling of `getX` if it is wanted too. */
  private List<Declaration> spare() {
    return declarations.stream()
        .filter(one -> !wanted.contains(one.name) && !one.name.equals("main"))
        .toList();
  }

  private List<Declaration> meantAs(String sought) {
    return Spelling.near(sought, spare().stream().map(Declaration::name).toList())
        .stream()
        .map(name -> named(name).get(0))
        .limit(1)
        .toList();
  }

  private static boolean isConstructor(Tree tree) {
    return tree instanceof MethodTree method && method.getReturnType() == null;
  }

  private static String headingOf(MethodTree method, String name) {
    return method.getModifiers()
               .getFlags()
               .stream()
               .map(flag -> flag + " ")
               .collect(Collectors.joining())
        + (isConstructor(method) ? "" : method.getReturnType() + " ") + name
        + method.getParameters()
              .stream()
              .map(parameter -> parameter.getType().toString())
              .collect(Collectors.joining(", ", "(", ")"));
  }
}
