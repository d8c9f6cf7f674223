package grader;

import java.lang.reflect.Array;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** Values as words; wire.hpp has the format. An instance reads them from bytes, in order. */
final class Wire {
  private final byte[] bytes;
  private int position;

  Wire(byte[] bytes) {
    this.bytes = bytes;
  }

  boolean hasMore() {
    return position < bytes.length;
  }

  Object[] readAll(Class<?>[] types) {
    Object[] values = new Object[types.length];
    for (int i = 0; i < types.length; i++) {
      values[i] = read(types[i]);
    }
    return values;
  }

  Object read(Class<?> type) {
    if (bytes[position] == 'n' && !type.isPrimitive()) {
      readWord();
      return null;
    }
    if (type.isArray()) {
      return readArray(type.getComponentType());
    }
    if (type == int.class) {
      return Integer.valueOf(readInt());
    }
    if (type == long.class) {
      return Long.valueOf(readWord());
    }
    if (type == double.class) {
      return Double.valueOf(readDecimal());
    }
    if (type == float.class) {
      return Float.valueOf(readDecimal());
    }
    if (type == char.class) {
      return ((String) read(String.class)).charAt(0);
    }
    if (type == boolean.class) {
      return Boolean.valueOf(readWord());
    }
    return new String(readBytes(), StandardCharsets.UTF_8);
  }

  byte[] readBytes() {
    return HexFormat.of().parseHex(readWord().substring(1));
  }

  /** Makes no objects, since most of what is read is these and the JVM is still cold. */
  int readInt() {
    boolean negative = bytes[position] == '-';
    int at = negative ? position + 1 : position;
    int value = 0;
    while (bytes[at] > ' ') {
      value = 10 * value + (bytes[at++] - '0');
    }
    position = at + 1;
    return negative ? -value : value;
  }

  private Object readArray(Class<?> element) {
    int length = readInt();
    if (element == int.class) {
      int[] numbers = new int[length];
      for (int i = 0; i < length; i++) {
        numbers[i] = readInt();
      }
      return numbers;
    }
    Object array = Array.newInstance(element, length);
    for (int i = 0; i < length; i++) {
      Array.set(array, i, read(element));
    }
    return array;
  }

  private String readDecimal() {
    return readWord().replace("inf", "Infinity").replace("nan", "NaN");
  }

  private String readWord() {
    int start = position;
    while (bytes[position] > ' ') {
      position++;
    }
    return new String(bytes, start, position++ - start, StandardCharsets.ISO_8859_1);
  }

  static String write(Object value) {
    if (value instanceof String || value instanceof Character) {
      return "x" + HexFormat.of().formatHex(value.toString().getBytes(StandardCharsets.UTF_8));
    }
    if (value == null || value instanceof Number || !value.getClass().isArray()) {
      return String.valueOf(value);
    }
    StringBuilder words = new StringBuilder().append(Array.getLength(value));
    for (int i = 0; i < Array.getLength(value); i++) {
      words.append(' ').append(write(Array.get(value, i)));
    }
    return words.toString();
  }
}
