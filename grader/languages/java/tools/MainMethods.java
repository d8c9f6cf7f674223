package grader;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Which launchers can start a program from a class. */
final class MainMethods {
  private static final Set<Modifier> PUBLIC_STATIC = Set.of(Modifier.PUBLIC, Modifier.STATIC);

  private MainMethods() {}

  static boolean startsInAnyJava(ClassTree type) {
    return mainsOf(type).anyMatch(main
        -> !main.getParameters().isEmpty()
            && (flagsOf(main).containsAll(PUBLIC_STATIC)
                || (type.getKind() == Tree.Kind.INTERFACE
                    && flagsOf(main).contains(Modifier.STATIC))));
  }

  /** From Java 25, {@code main} need not be public or static, or take arguments. */
  static boolean startsInNewerJava(ClassTree type) {
    return mainsOf(type).anyMatch(
        main -> flagsOf(main).contains(Modifier.STATIC) || canBeMade(type));
  }

  /** One that takes arguments is in the old style, with a word forgotten. */
  static boolean isInNewerStyle(ClassTree type) {
    return startsInNewerJava(type)
        && mainsOf(type).anyMatch(main -> main.getParameters().isEmpty());
  }

  private static Stream<MethodTree> mainsOf(ClassTree type) {
    return methodsOf(type, "main")
        .filter(main
            -> String.valueOf(main.getReturnType()).equals("void")
                && !flagsOf(main).contains(Modifier.PRIVATE)
                && (main.getParameters().isEmpty() || takesArguments(main)));
  }

  private static boolean takesArguments(MethodTree main) {
    return main.getParameters().size() == 1
        && String.valueOf(main.getParameters().get(0).getType())
               .matches("(java\\.lang\\.)?String(\\[\\]|\\.\\.\\.)");
  }

  private static boolean canBeMade(ClassTree type) {
    List<MethodTree> constructors = methodsOf(type, "<init>").toList();
    return type.getKind() == Tree.Kind.CLASS
        && !type.getModifiers().getFlags().contains(Modifier.ABSTRACT)
        && (constructors.isEmpty()
            || constructors.stream().anyMatch(
                one -> one.getParameters().isEmpty() && !flagsOf(one).contains(Modifier.PRIVATE)));
  }

  private static Stream<MethodTree> methodsOf(ClassTree type, String name) {
    return type.getMembers()
        .stream()
        .filter(
            member -> member instanceof MethodTree && Parsed.nameDeclaredBy(member).equals(name))
        .map(MethodTree.class ::cast);
  }

  private static Set<Modifier> flagsOf(MethodTree method) {
    return method.getModifiers().getFlags();
  }
}
