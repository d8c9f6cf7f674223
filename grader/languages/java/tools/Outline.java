package grader;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** What rules/outline.hpp describes. Its only texts are Java's names, which need no escapes. */
final class Outline {
  enum Certainty { INDIRECT, POSSIBLE, SURE }

  record Site(int function, int file, long line, boolean isDead) {
    @Override
    public String toString() {
      return List.of(function, file, line, isDead).toString();
    }
  }

  private final List<List<?>> functions = new ArrayList<>();
  private final List<List<?>> uses = new ArrayList<>();
  private final List<List<?>> calls = new ArrayList<>();

  int addFunction(String name, int file, long line, boolean isPrivate) {
    functions.add(List.of(quoted(name), file, line, isPrivate));
    return functions.size() - 1;
  }

  void addUse(Site site, String construct, Collection<String> names, Certainty certainty) {
    uses.add(List.of(site, quoted(construct), names.stream().map(Outline::quoted).toList(),
        certainty.ordinal()));
  }

  void addCall(Site site, int callee, Certainty certainty) {
    calls.add(List.of(site, callee, certainty.ordinal()));
  }

  String toJson() {
    return "{\"functions\":" + functions + ",\"uses\":" + uses + ",\"calls\":" + calls
        + ",\"unread\":[]}";
  }

  private static String quoted(String name) {
    return '"' + name + '"';
  }
}
