package grader;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** The standard streams of one trial, which it may close or replace without harm to the next. */
final class Streams {
  /** In place of stdout, on the {@link RehearsalServer}. */
  static Screen screen;

  private Streams() {}

  static void silence() {
    System.setIn(InputStream.nullInputStream());
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    System.setErr(new PrintStream(OutputStream.nullOutputStream()));
  }

  static PrintStream newStdout() {
    if (screen != null) {
      return screen.printer();
    }
    return unclosable(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
  }

  static PrintStream newStderr() {
    return unclosable(new FileOutputStream(FileDescriptor.err));
  }

  static PrintStream unclosable(OutputStream stream) {
    return new PrintStream(stream, false, StandardCharsets.UTF_8) {
      @Override
      public void close() {
        flush();
      }
    };
  }
}
