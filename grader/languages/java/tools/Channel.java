package grader;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** The way results leave the box. Unbuffered, so that a crash is laid on the right call. */
final class Channel {
  /** Stands in for the box when a tool runs on the {@link RehearsalServer}. */
  interface Host {
    void take(String record);

    /** Does not return. */
    void halt();
  }

  static Host host;

  private final OutputStream stream;

  Channel() throws IOException {
    stream = host == null ? new FileOutputStream("/proc/self/fd/3") : null;
  }

  /** Exits at once, whatever the student's threads are doing. */
  static void halt() {
    if (host != null) {
      host.halt();
    }
    Runtime.getRuntime().halt(0);
  }

  synchronized void send(String record) {
    if (host != null) {
      host.take(record);
      return;
    }
    try {
      stream.write(record.concat("\n").getBytes(StandardCharsets.ISO_8859_1));
    } catch (IOException broken) {
      throw new UncheckedIOException(broken);
    }
  }

  /** Answers one request to a resident tool. */
  void reply(char status, byte[] body) throws IOException {
    stream.write(((body.length + 1) + "\n" + status).getBytes(StandardCharsets.US_ASCII));
    stream.write(body);
  }

  /** Says that all is sent. The box then ends the JVM, which would wait for its compiler first. */
  void finish() {
    send("done");
  }

  /** Asks for a new JVM, for the calls that are left. */
  synchronized void restart() {
    send("restart");
    halt();
  }

  /** Sends a last record and exits at once, whatever the student's threads are doing. */
  synchronized void sendAndRestart(String record) {
    send(record + "\nrestart");
    halt();
  }
}
