package grader;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;

/** Makes objects of a student's class, to call its methods on. */
final class Instances {
  private static final int[] PLAUSIBLE_SIZES = {0, 4};

  private final Class<?> type;
  private Constructor<?> simplestConstructor;
  private int refusedSizes;

  Instances(Class<?> type) {
    this.type = type;
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      if (simplestConstructor == null
          || constructor.getParameterCount() < simplestConstructor.getParameterCount()) {
        simplestConstructor = constructor;
      }
    }
  }

  Object make() throws ReflectiveOperationException {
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
