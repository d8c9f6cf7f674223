package grader;

import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The student's class, loaded once. Its methods may be static or not, and of any visibility. */
final class Subject {
  private static final int[] PLAUSIBLE_SIZES = {0, 4};

  private final Class<?> type;
  private final List<Method> methods = new ArrayList<>();
  private final Map<Signature, Method> found = new IdentityHashMap<>();
  private Constructor<?> simplestConstructor;
  private int refusedSizes;

  Subject(Jar jar) throws ClassNotFoundException {
    type = Class.forName(jar.mainClass(), false, jar.load());
    // What it inherits from the JDK is not the student's work.
    for (Class<?> level = type; level != null && level.getClassLoader() == type.getClassLoader();
        level = level.getSuperclass()) {
      for (Method method : level.getDeclaredMethods()) {
        method.setAccessible(true);
        methods.add(method);
      }
    }
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      if (simplestConstructor == null
          || constructor.getParameterCount() < simplestConstructor.getParameterCount()) {
        simplestConstructor = constructor;
      }
    }
  }

  ClassLoader loader() {
    return type.getClassLoader();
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
    for (Method method : methods) {
      if (method.getName().equals(wanted.name())
          && Arrays.equals(method.getParameterTypes(), wanted.parameters())
          && returns(method, wanted.result())) {
        found.put(wanted, method);
        return method;
      }
    }
    return null;
  }

  /** The declarations that may have been meant as `wanted`. */
  String lookalikes(Signature wanted) {
    List<String> similar = new ArrayList<>();
    for (Method method : methods) {
      if (method.getName().equalsIgnoreCase(wanted.name())) {
        List<String> parameters = new ArrayList<>();
        for (Class<?> parameter : method.getParameterTypes()) {
          parameters.add(parameter.getSimpleName());
        }
        similar.add(method.getReturnType().getSimpleName() + " " + method.getName() + "("
            + String.join(", ", parameters) + ")");
      }
    }
    Collections.sort(similar);
    return String.join(" and ", similar);
  }

  /** Calls the method, on a new instance if it needs one. */
  Object call(Method method, Object... arguments) throws ReflectiveOperationException {
    return method.invoke(Modifier.isStatic(method.getModifiers()) ? null : instance(), arguments);
  }

  /** What the function gives for copies of the arguments, or the class of what it throws. */
  Object outcomeOf(Signature function, Object[] arguments) {
    try {
      return call(find(function), Values.copyOfAll(arguments));
    } catch (ReflectiveOperationException failure) {
      return (failure.getCause() != null ? failure.getCause() : failure).getClass();
    }
  }

  /**
   * Whether it gives another result. Arguments on which it throws are invalid, and show nothing.
   */
  boolean refutes(Signature function, Object[] arguments, Object result) {
    Object own = outcomeOf(function, arguments);
    return !(own instanceof Class) && !Objects.deepEquals(own, result);
  }

  private static boolean returns(Method method, Class<?> wanted) {
    Class<?> given = MethodType.methodType(method.getReturnType()).unwrap().returnType();
    boolean whole =
        (given == int.class || given == long.class || given == short.class || given == byte.class);
    return given == wanted || (whole && (wanted == int.class || wanted == long.class));
  }

  private Object instance() throws ReflectiveOperationException {
    if (simplestConstructor == null) {
      throw new InstantiationException(type.getName() + " is an interface");
    }
    simplestConstructor.setAccessible(true);
    if (simplestConstructor.getParameterCount() == 0) {
      return simplestConstructor.newInstance();
    }
    // No exercise says what such a constructor should be given: guess, then do without it.
    for (; refusedSizes < PLAUSIBLE_SIZES.length; refusedSizes++) {
      Class<?>[] parameters = simplestConstructor.getParameterTypes();
      Object[] guesses = new Object[parameters.length];
      for (int i = 0; i < guesses.length; i++) {
        guesses[i] = guessFor(parameters[i], PLAUSIBLE_SIZES[refusedSizes]);
      }
      try {
        return simplestConstructor.newInstance(guesses);
      } catch (InvocationTargetException refused) {
        continue;
      }
    }
    Field unsafe = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
    unsafe.setAccessible(true);
    return unsafe.getType()
        .getMethod("allocateInstance", Class.class)
        .invoke(unsafe.get(null), type);
  }

  private static Object guessFor(Class<?> parameter, int size) {
    if (parameter.isArray()) {
      return Array.newInstance(parameter.getComponentType(), size);
    }
    if (parameter == int.class || parameter == long.class) {
      return size;
    }
    return parameter == String.class ? "0".repeat(size)
                                     : Array.get(Array.newInstance(parameter, 1), 0);
  }
}
