package grader;

import java.io.PrintStream;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The student's classes, loaded once. A method may be static or not, and of any visibility. */
final class Subject {
  /** A part of an answer that is not of the declared type. The message shows it. */
  static final class Mistyped extends RuntimeException {
    private static final long serialVersionUID = 1;

    final int part;

    Mistyped(int part, String shown) {
      super(shown.substring(0, Math.min(shown.length(), 200)));
      this.part = part;
    }
  }

  private final ClassLoader loader;
  private final List<Method> methods = new ArrayList<>();
  private final Map<Method, Instances> receivers = new HashMap<>();
  private final Map<Signature, Method> found = new IdentityHashMap<>();

  Subject(Jar jar) throws ClassNotFoundException {
    Class<?> type = Class.forName(jar.mainClass(), false, jar.load());
    loader = type.getClassLoader();
    addMethods(type, null);
    for (Map.Entry<String, String> home : jar.homes().entrySet()) {
      if (methods.stream().noneMatch(inherited -> inherited.getName().equals(home.getKey()))) {
        addMethods(Class.forName(home.getValue(), false, loader), home.getKey());
      }
    }
  }

  /** Those of this name, or all for null. What it inherits from the JDK is not the student's. */
  private void addMethods(Class<?> type, String name) {
    Instances instances = new Instances(type);
    for (Class<?> level = type; level != null && level.getClassLoader() == loader;
        level = level.getSuperclass()) {
      for (Method method : level.getDeclaredMethods()) {
        if (name == null || name.equals(method.getName())) {
          method.setAccessible(true);
          methods.add(method);
          receivers.put(method, instances);
        }
      }
    }
  }

  ClassLoader loader() {
    return loader;
  }

  List<Method> methods() {
    return methods;
  }

  /** Null if there is no such method. */
  Method find(Signature wanted) {
    Method known = found.get(wanted);
    if (known != null) {
      return known;
    }
    Method best = null;
    for (Method method : methods) {
      if (method.getName().equals(wanted.name()) && takes(method, wanted.parameters())
          && returns(method, wanted.result())
          && (best == null || isBetter(method, best, wanted.parameters()))) {
        best = method;
      }
    }
    found.put(wanted, best);
    return best;
  }

  /** The declarations that may have been meant as `wanted`. */
  String lookalikes(Signature wanted) {
    List<String> similar = new ArrayList<>();
    for (Method method : methods) {
      if (method.getName().equalsIgnoreCase(wanted.name())) {
        List<String> parameters = new ArrayList<>();
        for (Type parameter : method.getGenericParameterTypes()) {
          parameters.add(simpleNameOf(parameter));
        }
        similar.add(simpleNameOf(method.getGenericReturnType()) + " " + method.getName() + "("
            + String.join(", ", parameters) + ")");
      }
    }
    Collections.sort(similar);
    return String.join(" and ", similar);
  }

  /** Calls the method, on a new instance if it needs one. */
  Object call(Method method, Object... arguments) throws ReflectiveOperationException {
    return method.invoke(receiverOf(method), arguments);
  }

  /**
   * The parts of the function's answer, as plain values. The arguments become what it left in them.
   */
  Object[] answerTo(Signature function, Object[] arguments) throws ReflectiveOperationException {
    Method method = find(function);
    Object[] given = arguments;
    if (!Arrays.equals(method.getParameterTypes(), function.parameters())) {
      given = new Object[arguments.length];
      for (int i = 0; i < given.length; i++) {
        given[i] = Forms.inForm(arguments[i], method.getGenericParameterTypes()[i]);
      }
    }
    if (function.prints()) {
      return new Object[] {printedBy(method, given)};
    }
    Object result = call(method, given);
    int first = function.result() == void.class ? 0 : 1;
    Object[] parts = new Object[first + function.inout().size()];
    if (first == 1) {
      parts[0] = plainPart(0, result, function.result());
    }
    for (int part = first; part < parts.length; part++) {
      int i = function.inout().get(part - first);
      parts[part] = plainPart(part, given[i], function.parameters()[i]);
    }
    for (int i = 0; given != arguments && i < given.length; i++) {
      try {
        arguments[i] = Forms.plain(given[i], function.parameters()[i]);
      } catch (IllegalArgumentException spoilt) {
        arguments[i] = null;
      }
    }
    return parts;
  }

  /** Its answer for copies of the arguments, or the class of what it throws. */
  Object outcomeOf(Signature function, Object[] arguments) {
    PrintStream out = System.out;
    try {
      if (function.prints()) {
        Prints.SINK.becomeSystemOut();
      }
      return answerTo(function, Values.copyOfAll(arguments));
    } catch (ReflectiveOperationException | Mistyped | Prints.TooMuch failure) {
      return (failure.getCause() != null ? failure.getCause() : failure).getClass();
    } finally {
      System.setOut(out);
    }
  }

  /**
   * Whether it gives another result. Arguments on which it throws are invalid, and show nothing.
   */
  boolean refutes(Signature function, Object[] arguments, Object result) {
    Object own = outcomeOf(function, arguments);
    return !(own instanceof Class) && !Objects.deepEquals(own, result);
  }

  private static String simpleNameOf(Type declared) {
    return declared.getTypeName().replaceAll("\\w+[.$]", "");
  }

  private static boolean takes(Method method, Class<?>[] wanted) {
    if (Arrays.equals(method.getParameterTypes(), wanted)) {
      return true;
    }
    boolean fits = method.getParameterCount() == wanted.length;
    for (int i = 0; fits && i < wanted.length; i++) {
      fits = Forms.fits(method.getGenericParameterTypes()[i], wanted[i]);
    }
    return fits;
  }

  private static boolean returns(Method method, Class<?> wanted) {
    Class<?> given = MethodType.methodType(method.getReturnType()).unwrap().returnType();
    boolean whole =
        (given == int.class || given == long.class || given == short.class || given == byte.class);
    return given == wanted || (whole && (wanted == int.class || wanted == long.class))
        || wanted == void.class
        || Forms.fits(given.isPrimitive() ? given : method.getGenericReturnType(), wanted);
  }

  /** The problem's own types come first. The JVM lists methods in no fixed order. */
  private static boolean isBetter(Method method, Method other, Class<?>[] wanted) {
    return !Arrays.equals(other.getParameterTypes(), wanted)
        && (Arrays.equals(method.getParameterTypes(), wanted)
            || (method.getDeclaringClass() == other.getDeclaringClass()
                && method.toString().compareTo(other.toString()) < 0));
  }

  private static Object plainPart(int part, Object value, Class<?> wanted) {
    try {
      return Forms.plain(value, wanted);
    } catch (IllegalArgumentException unfit) {
      throw new Mistyped(
          part, value instanceof Object[] items ? Arrays.deepToString(items) : value.toString());
    }
  }

  /** Not what its class's initialiser or constructor prints. */
  private String printedBy(Method method, Object[] arguments) throws ReflectiveOperationException {
    Class.forName(method.getDeclaringClass().getName(), true, loader());
    Object receiver = receiverOf(method);
    String text;
    Prints.SINK.start();
    try {
      method.invoke(receiver, arguments);
    } finally {
      text = Prints.SINK.stop();
    }
    if (text == null) {
      throw new Prints.TooMuch();
    }
    return text;
  }

  private Object receiverOf(Method method) throws ReflectiveOperationException {
    return Modifier.isStatic(method.getModifiers()) ? null : receivers.get(method).make();
  }
}
