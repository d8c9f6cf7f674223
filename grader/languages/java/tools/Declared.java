package grader;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** A student's classes and their methods, noted early since javac empties its trees as it goes. */
final class Declared {
  private final Map<String, List<String>> methodsByClass = new TreeMap<>();
  private final List<String> inFirstFile = new ArrayList<>();
  private final Set<String> subclasses = new HashSet<>();
  private final Set<String> withNewerMain = new HashSet<>();

  void add(CompilationUnitTree unit) {
    declare(unit.getPackageName() == null ? "" : unit.getPackageName() + ".", unit.getTypeDecls());
    if (inFirstFile.isEmpty()) {
      inFirstFile.addAll(methodsByClass.keySet());
    }
  }

  boolean startsOnlyInNewerJava(String className) {
    return withNewerMain.contains(className);
  }

  /** The likeliest classes that declare any of the methods: in the first file, and well named. */
  List<String> classesWith(List<String> methods, List<String> names) {
    TreeMap<Integer, List<String>> byMerit = new TreeMap<>();
    for (Map.Entry<String, List<String>> entry : methodsByClass.entrySet()) {
      if (!Collections.disjoint(entry.getValue(), methods)) {
        int merit = (inFirstFile.contains(entry.getKey()) ? 2 : 0)
            + (Compilation.isAmong(entry.getKey().replaceAll(".*[.$]", ""), names) ? 1 : 0);
        byMerit.putIfAbsent(merit, new ArrayList<>());
        byMerit.get(merit).add(entry.getKey());
      }
    }
    return byMerit.isEmpty() ? List.of() : byMerit.lastEntry().getValue();
  }

  /**
   * The class of each method that the first of the likeliest classes does not declare. Refuses to
   * guess between two.
   */
  Map<String, String> homesOf(List<String> methods, List<String> likeliest, List<String> names)
      throws Refusal {
    boolean mayInherit = !Collections.disjoint(likeliest, subclasses);
    if (likeliest.size() > 1 && mayInherit) {
      throw anyOf(likeliest);
    }
    Map<String, String> homes = new TreeMap<>();
    for (String method : methods) {
      List<String> classes =
          likeliest.stream().filter(name -> methodsByClass.get(name).contains(method)).toList();
      if (classes.isEmpty()) {
        classes = classesWith(List.of(method), names);
      }
      if (classes.size() > 1 && !mayInherit) {
        throw anyOf(classes);
      }
      if (classes.size() == 1 && !classes.get(0).equals(likeliest.get(0))) {
        homes.put(method, classes.get(0));
      }
    }
    return homes;
  }

  /** A remark on the methods whose names differ from these only in case or underscores. */
  String lookalikes(List<String> methods) {
    TreeSet<String> found = new TreeSet<>();
    for (List<String> declared : methodsByClass.values()) {
      found.addAll(declared);
    }
    found.removeIf(name -> !Compilation.isAmong(name, methods));
    return found.isEmpty() ? "" : "; found " + String.join(" and ", found);
  }

  private static Refusal anyOf(List<String> classes) {
    return Refusal.ofAmbiguous("duplicate class: any of " + classes + " could be the solution");
  }

  private void declare(String prefix, List<? extends Tree> members) {
    for (Tree member : members) {
      if (member instanceof ClassTree type) {
        String name = prefix + type.getSimpleName();
        methodsByClass.put(name, methodsOf(type));
        if (type.getExtendsClause() != null) {
          subclasses.add(name);
        }
        if (MainMethods.isInNewerStyle(type) && !MainMethods.startsInAnyJava(type)) {
          withNewerMain.add(name);
        }
        declare(name + "$", type.getMembers());
      }
    }
  }

  private static List<String> methodsOf(ClassTree type) {
    List<String> names = new ArrayList<>();
    for (Tree member : type.getMembers()) {
      if (member instanceof MethodTree method && method.getBody() != null) {
        names.add(method.getName().toString());
      }
    }
    return names;
  }
}
