package grader;

import java.lang.reflect.Array;
import java.util.Arrays;

/** Plain values: null, numbers, booleans, characters, strings, and arrays of plain values. */
final class Values {
  private static final int MAX_DEPTH = 8;
  private static final long MAX_SMALL_SIZE = 100_000;

  private Values() {}

  /** Whether it can be copied, at no cost to speak of against a memory limit. */
  static boolean isSmallAndPlain(Object value) {
    return sizeOf(value, MAX_DEPTH) <= MAX_SMALL_SIZE;
  }

  static Object[] copyOfAll(Object[] values) {
    Object[] copies = Arrays.copyOf(values, values.length);
    for (int i = 0; i < copies.length; i++) {
      copies[i] = copyOf(copies[i]);
    }
    return copies;
  }

  static Object copyOf(Object value) {
    if (value instanceof int[] numbers) {
      return Arrays.copyOf(numbers, numbers.length); // Until it is optimised, clone is far slower.
    }
    if (value instanceof Object[] values) {
      return copyOfAll(values);
    }
    if (value == null || !value.getClass().isArray()) {
      return value;
    }
    int length = Array.getLength(value);
    Object copy = Array.newInstance(value.getClass().getComponentType(), length);
    System.arraycopy(value, 0, copy, 0, length);
    return copy;
  }

  /** How many elements it has in all; past the limit if it is not plain. */
  private static long sizeOf(Object value, int depth) {
    if (value instanceof Object[] values) {
      long size = depth == 0 ? MAX_SMALL_SIZE + 1 : 1;
      for (int i = 0; i < values.length && size <= MAX_SMALL_SIZE; i++) {
        size += sizeOf(values[i], depth - 1);
      }
      return size;
    }
    if (value != null && value.getClass().isArray()) {
      return Array.getLength(value) + 1L;
    }
    return isScalar(value) ? 1 : MAX_SMALL_SIZE + 1;
  }

  private static boolean isScalar(Object value) {
    return value == null || value instanceof String || value instanceof Integer
        || value instanceof Long || value instanceof Double || value instanceof Boolean
        || value instanceof Character || value instanceof Float;
  }
}
