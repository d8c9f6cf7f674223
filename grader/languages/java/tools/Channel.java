package grader;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** The way results leave the box. Unbuffered, so that a crash is laid on the right call. */
final class Channel {
  private final OutputStream stream;

  Channel() throws IOException {
    stream = new FileOutputStream("/proc/self/fd/3");
  }

  synchronized void send(String record) {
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
    Runtime.getRuntime().halt(0);
  }

  /** Sends a last record and exits at once, whatever the student's threads are doing. */
  synchronized void sendAndRestart(String record) {
    send(record + "\nrestart");
    Runtime.getRuntime().halt(0);
  }
}
