package grader;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.concurrent.ThreadPoolExecutor;

/**
 * A solution's static fields, which every call must find as new. Loading its classes again sees to
 * that, but is ten times slower than putting plain values back.
 */
final class Statics {
  /** The value that a field had and, if that is an array, what was in it. */
  private record Saved(Field field, Object value, Contents contents) {}

  /** The elements of an array, and the contents of those that are arrays themselves. */
  private record Contents(Object array, Object elements, List<Contents> inner) {
    static Contents of(Object array) {
      if (array == null || !array.getClass().isArray()) {
        return null;
      }
      if (!(array instanceof Object[] elements)) {
        return new Contents(array, Values.copyOf(array), List.of());
      }
      List<Contents> inner = new ArrayList<>();
      for (Object element : elements) {
        if (element != null && element.getClass().isArray()) {
          inner.add(of(element));
        }
      }
      return new Contents(array, elements.clone(), inner);
    }

    void restore() {
      System.arraycopy(elements, 0, array, 0, Array.getLength(array));
      for (Contents contents : inner) {
        contents.restore();
      }
    }
  }

  private final List<Saved> saved = new ArrayList<>();
  private boolean restorable = true;

  /** Runs the static initialisers of the subject's class, if it has anything to save. */
  Statics(Subject subject, Jar jar) throws ReflectiveOperationException {
    List<Field> fields = changeableFields(subject, jar);
    for (Field field : fields) {
      // Reading it would initialise a class that the solution may never use.
      restorable &= field.getDeclaringClass().getName().equals(jar.mainClass());
    }
    for (int i = 0; restorable && i < fields.size(); i++) {
      save(fields.get(i));
    }
    if (!restorable) {
      saved.clear();
    }
  }

  /** Whether the classes have no static fields to change and no static initialisers to run. */
  static boolean areAbsent(Subject subject, Jar jar) throws ClassNotFoundException {
    for (byte[] code : jar.classes().values()) {
      if (new String(code, StandardCharsets.ISO_8859_1).contains("<clinit>")) {
        return false;
      }
    }
    return changeableFields(subject, jar).isEmpty();
  }

  /** False if only loading the classes again will do. */
  boolean restore() throws IllegalAccessException {
    for (int i = 0; restorable && i < saved.size(); i++) {
      Saved one = saved.get(i);
      if (one.value instanceof ThreadPoolExecutor && !isIdlePool(one.value)) {
        restorable = false;
      }
      if (!Modifier.isFinal(one.field.getModifiers())) {
        one.field.set(null, one.value);
      }
      if (one.contents != null) {
        one.contents.restore();
      }
    }
    return restorable;
  }

  private static List<Field> changeableFields(Subject subject, Jar jar)
      throws ClassNotFoundException {
    List<Field> fields = new ArrayList<>();
    for (String name : jar.classes().keySet()) {
      for (Field field : Class.forName(name, false, subject.loader()).getDeclaredFields()) {
        if (mayChange(field)) {
          fields.add(field);
        }
      }
    }
    return fields;
  }

  private static boolean mayChange(Field field) {
    boolean constant = Modifier.isFinal(field.getModifiers())
        && (field.getType().isPrimitive() || field.getType() == String.class);
    return Modifier.isStatic(field.getModifiers()) && !constant && !field.isSynthetic();
  }

  /** A scanner on stdin, which is empty, has nothing that a call could use up. */
  private static boolean isSpent(Object value) {
    try {
      return value instanceof Scanner scanner && !scanner.hasNextLine();
    } catch (IllegalStateException closed) {
      return true;
    }
  }

  /** Such a pool is as good as new, while each new one would leave its threads behind. */
  private static boolean isIdlePool(Object value) {
    return value instanceof ThreadPoolExecutor pool && !pool.isShutdown()
        && pool.getQueue().isEmpty();
  }

  private void save(Field field) throws IllegalAccessException {
    field.setAccessible(true);
    Object value = field.get(null);
    restorable = Values.isSmallAndPlain(value) || isSpent(value) || isIdlePool(value);
    if (restorable) {
      saved.add(new Saved(field, value, Contents.of(value)));
    }
  }
}
