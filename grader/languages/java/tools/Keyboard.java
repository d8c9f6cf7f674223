package grader;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;

/**
 * Starts a program with a stdin that gives one line at a time, as a keyboard does. From a file, the
 * first Scanner would take all the input and leave none for the second.
 *
 * <p>This one class is copied to the program's jar, whose title is the class to start from.
 */
public final class Keyboard extends InputStream {
  private final InputStream source = System.in;
  private final byte[] buffer = new byte[1 << 16];
  private int next;
  private int end;

  private Keyboard() {}

  public static void main(String[] arguments) throws Throwable {
    System.setIn(new Keyboard());
    Method main = Class.forName(Keyboard.class.getPackage().getImplementationTitle())
                      .getMethod("main", String[].class);
    main.setAccessible(true);
    try {
      main.invoke(null, (Object) arguments);
    } catch (InvocationTargetException wrapper) {
      throw withoutOurFrames(wrapper.getCause());
    }
  }

  @Override
  public synchronized int read() throws IOException {
    return hasMore() ? buffer[next++] & 0xff : -1;
  }

  @Override
  public synchronized int read(byte[] into, int offset, int length) throws IOException {
    if (length > 0 && !hasMore()) {
      return -1;
    }
    int count = 0;
    for (boolean inLine = true; inLine && count < length && hasMore(); count++) {
      into[offset + count] = buffer[next];
      inLine = buffer[next++] != '\n';
    }
    return count;
  }

  @Override
  public synchronized void close() throws IOException {
    next = end;
    source.close();
  }

  private boolean hasMore() throws IOException {
    if (next >= end) {
      next = 0;
      end = source.read(buffer);
    }
    return next < end;
  }

  private static Throwable withoutOurFrames(Throwable failure) {
    StackTraceElement[] frames = failure.getStackTrace();
    int count = frames.length;
    if (count > 0 && frames[count - 1].getClassName().equals(Keyboard.class.getName())) {
      do {
        count--;
      } while (count > 0 && frames[count - 1].getModuleName() != null);
      failure.setStackTrace(Arrays.copyOf(frames, count));
    }
    return failure;
  }
}
