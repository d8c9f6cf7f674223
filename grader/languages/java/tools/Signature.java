package grader;

import java.util.ArrayList;
import java.util.List;

/** A function that the problem asks for. {@code inout} has the indexes of such parameters. */
record Signature(String name, Class<?> result, Class<?>[] parameters, List<Integer> inout) {
  /** Reads {@code contaBall int int[] int[]}: the name, the result and the parameters. */
  static Signature parse(String description) {
    String[] words = description.split(" ");
    Class<?>[] parameters = new Class<?>[words.length - 2];
    List<Integer> inout = new ArrayList<>();
    for (int i = 0; i < parameters.length; i++) {
      parameters[i] = typeNamed(words[i + 2].replace("&", ""));
      if (words[i + 2].startsWith("&")) {
        inout.add(i);
      }
    }
    return new Signature(words[0], typeNamed(words[1]), parameters, inout);
  }

  /** Whether its answer is what it prints. */
  boolean prints() {
    return result == void.class && inout.isEmpty();
  }

  private static Class<?> typeNamed(String name) {
    if (name.endsWith("[]")) {
      return typeNamed(name.substring(0, name.length() - 2)).arrayType();
    }
    switch (name) {
      case "int":
        return int.class;
      case "long":
        return long.class;
      case "double":
        return double.class;
      case "boolean":
        return boolean.class;
      case "char":
        return char.class;
      case "float":
        return float.class;
      case "void":
        return void.class;
      default:
        return String.class;
    }
  }
}
