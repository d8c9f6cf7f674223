package grader;

import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The forms that a student may give to a problem's types: a list for an array, and a double for a
 * float. A plain value has the problem's own type.
 */
final class Forms {
  private Forms() {}

  static boolean fits(Type declared, Class<?> wanted) {
    Class<?> raw = rawOf(declared);
    if (!wanted.isArray()) {
      return raw == wanted || (wanted == float.class&& raw == double.class);
    }
    if (raw.isArray()) {
      return fits(itemOf(declared), wanted.getComponentType());
    }
    return List.class.isAssignableFrom(raw)
        && fitsInList(itemOf(declared), wanted.getComponentType());
  }

  /** A plain value in a form that fits its type. It is the same array, if that will do. */
  static Object inForm(Object plain, Type declared) throws ReflectiveOperationException {
    Class<?> raw = rawOf(declared);
    if (plain instanceof Float && (raw == double.class || raw == Double.class)) {
      return Double.valueOf(plain.toString()); // 0.1, not 0.10000000149.
    }
    if (plain == null || !plain.getClass().isArray() || plain.getClass() == raw) {
      return plain;
    }
    List<Object> items = new ArrayList<>();
    for (Object item : itemsOf(plain)) {
      items.add(inForm(item, itemOf(declared)));
    }
    if (raw.isArray()) {
      return arrayOf(items, raw);
    }
    if (raw.isInstance(items)) {
      return items;
    }
    List<Object> list = asList(raw.getConstructor().newInstance());
    list.addAll(items);
    return list;
  }

  /** Throws IllegalArgumentException if a list holds what the array cannot. */
  static Object plain(Object value, Class<?> wanted) {
    if (wanted == float.class&& value instanceof Double number) {
      return number.floatValue();
    }
    if (value == null || !wanted.isArray() || value.getClass() == wanted) {
      return value;
    }
    List<Object> items = new ArrayList<>();
    for (Object item : itemsOf(value)) {
      items.add(plain(item, wanted.getComponentType()));
    }
    return arrayOf(items, wanted);
  }

  /** Gives an array or list the items of another in the same form. */
  static void refill(Object target, Object source) {
    if (target.getClass().isArray()) {
      System.arraycopy(source, 0, target, 0, Array.getLength(target));
    } else if (asList(target).size() == asList(source).size()) {
      Collections.copy(asList(target), asList(source)); // Arrays.asList allows no more than this.
    } else {
      asList(target).clear();
      asList(target).addAll(asList(source));
    }
  }

  private static boolean fitsInList(Type declared, Class<?> wanted) {
    Class<?> raw = rawOf(declared);
    if (wanted.isArray()) {
      return raw == Object.class || fits(declared, wanted);
    }
    return raw.isAssignableFrom(MethodType.methodType(wanted).wrap().returnType())
        || (wanted == float.class&& raw == Double.class);
  }

  private static List<Object> itemsOf(Object value) {
    if (value instanceof List) {
      return asList(value);
    }
    List<Object> items = new ArrayList<>();
    for (int i = 0; i < Array.getLength(value); i++) {
      items.add(Array.get(value, i));
    }
    return items;
  }

  private static Object arrayOf(List<Object> items, Class<?> type) {
    Object array = Array.newInstance(type.getComponentType(), items.size());
    for (int i = 0; i < items.size(); i++) {
      if (items.get(i) == null && type.getComponentType().isPrimitive()) {
        throw new IllegalArgumentException("null in a list");
      }
      Array.set(array, i, items.get(i));
    }
    return array;
  }

  @SuppressWarnings("unchecked") // Its items were chosen to fit.
  private static List<Object> asList(Object list) {
    return (List<Object>) list;
  }

  private static Type boundOf(Type type) {
    if (type instanceof WildcardType wildcard) {
      return boundOf(wildcard.getUpperBounds()[0]);
    }
    return type instanceof TypeVariable<?> variable ? boundOf(variable.getBounds()[0]) : type;
  }

  private static Class<?> rawOf(Type type) {
    if (type instanceof Class<?> raw) {
      return raw;
    }
    if (type instanceof GenericArrayType array) {
      return rawOf(array.getGenericComponentType()).arrayType();
    }
    return rawOf(type instanceof ParameterizedType generic ? generic.getRawType() : boundOf(type));
  }

  /** The type of an array's or a list's items. */
  private static Type itemOf(Type type) {
    Type bound = boundOf(type);
    if (bound instanceof GenericArrayType array) {
      return array.getGenericComponentType();
    }
    if (bound instanceof ParameterizedType generic) {
      return generic.getActualTypeArguments()[0];
    }
    return rawOf(bound).isArray() ? rawOf(bound).getComponentType() : Object.class;
  }
}
