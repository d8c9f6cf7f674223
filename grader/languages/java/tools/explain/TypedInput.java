package grader;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** The stdin of a {@link RehearsedRun}, as a terminal gives it: a line at each wait. */
final class TypedInput extends InputStream {
  /** How much had been printed each time that the program waited. */
  final List<Integer> waits = new ArrayList<>();
  /** Whether it was stopped for wanting more than a dialogue has. */
  boolean isLeftWaiting;

  private final byte[] bytes;
  private final Screen screen;
  private final boolean isDialogue;
  private int next;
  private int endOfLine;
  private boolean hasEnded;

  TypedInput(byte[] bytes, Screen screen, boolean isDialogue) {
    this.bytes = bytes;
    this.screen = screen;
    this.isDialogue = isDialogue;
  }

  @Override
  public synchronized int read() {
    return hasMore() ? bytes[next++] & 0xff : -1;
  }

  @Override
  public synchronized int read(byte[] into, int offset, int length) {
    if (length == 0 || !hasMore()) {
      return length == 0 ? 0 : -1;
    }
    int count = Math.min(length, endOfLine - next);
    System.arraycopy(bytes, next, into, offset, count);
    next += count;
    return count;
  }

  private boolean hasMore() {
    if (next == endOfLine && !hasEnded) {
      waits.add(screen.size());
      while (endOfLine < bytes.length && bytes[endOfLine++] != '\n') {
        continue;
      }
      hasEnded = next == endOfLine;
      isLeftWaiting = hasEnded && isDialogue;
    }
    if (isLeftWaiting) {
      GraderCounter.exit(0);
    }
    return !hasEnded;
  }
}
