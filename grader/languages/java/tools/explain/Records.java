package grader;

import java.nio.charset.StandardCharsets;

/** A reply that is a line for each record: a word, and then values as {@link Wire} writes them. */
final class Records {
  private final StringBuilder text = new StringBuilder();

  void add(String word, Object... values) {
    text.append(word);
    for (Object value : values) {
      text.append(' ').append(Wire.write(value));
    }
    text.append('\n');
  }

  byte[] toBytes() {
    return (text.isEmpty() ? "\n" : text.toString()).getBytes(StandardCharsets.US_ASCII);
  }
}
