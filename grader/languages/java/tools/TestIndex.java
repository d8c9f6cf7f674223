package grader;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** The classes that may hold tests, from the teacher's sources alone. */
final class TestIndex {
  private final List<Parsed> files;

  TestIndex(List<Parsed> files) {
    this.files = files;
  }

  void addTo(Bundle bundle) {
    for (Parsed file : files) {
      file.classes.forEach((name, type) -> add(bundle, file, type, name, labelOf(name)));
    }
  }

  /** Without its package, unless two classes would then share it. */
  private String labelOf(String name) {
    String simple = Names.simple(name);
    long namesakes =
        files.stream().filter(file -> Names.anyIsCalled(simple, file.classes.keySet())).count();
    return namesakes > 1 ? name : simple;
  }

  private void add(Bundle bundle, Parsed file, ClassTree type, String name, String label) {
    Set<Modifier> flags = type.getModifiers().getFlags();
    bundle.lines.put(label, lineOf(file, type));
    if (type.getKind() == Tree.Kind.CLASS && !flags.contains(Modifier.ABSTRACT)
        && (file.classes.containsValue(type) || flags.contains(Modifier.STATIC))) {
      String path = file.source.getName();
      bundle.holders.add(
          new Bundle.Holder(label, name, path.substring(path.indexOf('/') + 1), earlierIn(file)));
    }
    for (Tree member : type.getMembers()) {
      if (member instanceof ClassTree inner) {
        add(bundle, file, inner, name + "$" + inner.getSimpleName(),
            label + "." + inner.getSimpleName());
      } else if (member instanceof MethodTree method && method.getReturnType() != null) {
        bundle.lines.putIfAbsent(
            label + "." + method.getName(), lineOf(file, method.getReturnType()));
      }
    }
  }

  private static String lineOf(Parsed file, Tree tree) {
    return Long.toString(file.tree.getLineMap().getLineNumber(file.edits().startOf(tree)));
  }

  /** Tests in a set order that share objects are steps of one story. */
  private static Bundle.Earlier earlierIn(Parsed file) {
    boolean ordered =
        Stream.of("FixMethodOrder", "TestMethodOrder", "TestClassOrder").anyMatch(file::mentions);
    boolean shares = file.mentions("PER_CLASS") || hasStaticVariable(file);
    if (ordered && shares) {
      return Bundle.Earlier.NEEDED;
    }
    return ordered || shares || file.mentions("TestFactory") ? Bundle.Earlier.MAYBE_NEEDED
                                                             : Bundle.Earlier.NOTHING;
  }

  private static boolean hasStaticVariable(Parsed file) {
    return Boolean.TRUE.equals(new TreeScanner<Boolean, Void>() {
      @Override
      public Boolean visitVariable(VariableTree variable, Void unused) {
        Set<Modifier> flags = variable.getModifiers().getFlags();
        return flags.contains(Modifier.STATIC)
            && !(flags.contains(Modifier.FINAL)
                && (variable.getType().getKind() == Tree.Kind.PRIMITIVE_TYPE
                    || variable.getType().toString().equals("String")));
      }

      @Override
      public Boolean reduce(Boolean one, Boolean other) {
        return Boolean.TRUE.equals(one) || Boolean.TRUE.equals(other);
      }
    }.scan(file.tree, null));
  }
}
