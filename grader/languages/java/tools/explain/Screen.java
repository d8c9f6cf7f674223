package grader;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The stdout of a {@link RehearsedRun}. Printing costs steps, and may be traced. */
final class Screen extends OutputStream {
  private static final int STEPS_OF_WRITE = 300;
  private static final int STEPS_OF_BYTE = 100;
  private static final int MAX_WRITES_TRACED = 10_000;
  private static final int MAX_BYTES_KEPT = 1 << 18;

  /** One call that printed, and how much had been printed after it. */
  private record Print(int end, String file, int line, long turn) {}

  private final OutputStream out;
  private final List<String> tracedFiles;
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private final List<Print> prints = new ArrayList<>();
  private int writes;
  private int size;

  /** {@code tracedFiles} are the student's, without their folders; or none. */
  Screen(OutputStream out, List<String> tracedFiles) {
    this.out = out;
    this.tracedFiles = tracedFiles;
  }

  PrintStream printer() {
    return Streams.unclosable(this);
  }

  /** For a harness's own marks, which are neither counted nor traced. */
  synchronized void mark(String text) {
    try {
      out.write(text.getBytes(StandardCharsets.US_ASCII));
    } catch (IOException broken) {
      throw new UncheckedIOException(broken);
    }
  }

  synchronized int size() {
    return size;
  }

  @Override
  public void write(int octet) throws IOException {
    write(new byte[] {(byte) octet}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int start, int length) throws IOException {
    note(bytes, start, length);
    out.write(bytes, start, length);
    size += length;
  }

  synchronized void addTo(Records reply) {
    reply.add("printed", printed.toString(StandardCharsets.UTF_8));
    prints.forEach(print -> reply.add("print", print.file, print.line, print.end));
  }

  /** Also for what is printed elsewhere. */
  synchronized void note(byte[] bytes, int start, int length) {
    GraderCounter.spend(STEPS_OF_WRITE + (long) STEPS_OF_BYTE * length);
    if (!tracedFiles.isEmpty() && printed.size() < MAX_BYTES_KEPT) {
      printed.write(bytes, start, length);
      if (writes++ < MAX_WRITES_TRACED) {
        trace();
      }
    }
  }

  /** `printf` writes several times, but no loop turns in between. */
  private void trace() {
    Print print = new Print(printed.size(), "", 0, GraderCounter.allTurns);
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if (frame.getModuleName() == null && !"app".equals(frame.getClassLoaderName())
          && frame.getFileName() != null && tracedFiles.contains(frame.getFileName())) {
        print = new Print(print.end, frame.getFileName(), frame.getLineNumber(), print.turn);
        break;
      }
    }
    Print last = prints.isEmpty() ? null : prints.get(prints.size() - 1);
    if (last != null && last.line == print.line && last.turn == print.turn
        && last.file.equals(print.file)) {
      prints.remove(prints.size() - 1);
    }
    prints.add(print);
  }
}
