package grader;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** What a function prints, where that is its answer. What is printed between calls is dropped. */
final class Prints extends OutputStream {
  /** An error, so that the student's code is unlikely to catch it. */
  static final class TooMuch extends Error {
    private static final long serialVersionUID = 1;
  }

  /** There is only one, since a static field may keep the System.out of an earlier call. */
  static final Prints SINK = new Prints();

  private ByteArrayOutputStream kept;
  private long limit = 1 << 20;
  private long count;

  private Prints() {}

  /** With a new stream each time, since the last call may have closed its own. */
  void becomeSystemOut() {
    System.setOut(new PrintStream(this, false, StandardCharsets.UTF_8));
  }

  synchronized void limitTo(long bytes) {
    limit = bytes;
  }

  synchronized void start() {
    kept = new ByteArrayOutputStream();
    count = 0;
  }

  /** Null if there was too much. */
  synchronized String stop() {
    String text = count > limit ? null : kept.toString(StandardCharsets.UTF_8);
    kept = null;
    return text;
  }

  @Override
  public void write(int octet) {
    write(new byte[] {(byte) octet}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int start, int length) {
    if (kept == null) {
      return;
    }
    count += length;
    if (count > limit) {
      throw new TooMuch();
    }
    if (Streams.screen != null) {
      Streams.screen.note(bytes, start, length);
    }
    kept.write(bytes, start, length);
  }
}
