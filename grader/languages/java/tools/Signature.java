package grader;

/** A function that the problem asks for. */
record Signature(String name, Class<?> result, Class<?>[] parameters) {
  /** Reads {@code contaBall int int[] int[]}: the name, the result and the parameters. */
  static Signature parse(String description) {
    String[] words = description.split(" ");
    Class<?>[] parameters = new Class<?>[words.length - 2];
    for (int i = 0; i < parameters.length; i++) {
      parameters[i] = typeNamed(words[i + 2]);
    }
    return new Signature(words[0], typeNamed(words[1]), parameters);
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
      default:
        return String.class;
    }
  }
}
