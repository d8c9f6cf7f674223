package grader;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/**
 * Makes one {@link RehearsedRun} after another, each in place of a JVM of its own. Nothing that it
 * shows decides a grade.
 */
public final class RehearsalServer {
  private RehearsalServer() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Channel channel = new Channel();
    BufferedReader orders =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII));
    OutputStream out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
    boolean isFirst = true;
    for (String line = orders.readLine(); line != null; line = orders.readLine()) {
      RehearsedRun run =
          new RehearsedRun(new Wire((line + "\n").getBytes(StandardCharsets.US_ASCII)), out);
      Records reply = run.execute();
      out.flush();
      if (isFirst) {
        reply.add("started");
        isFirst = false;
      }
      if (run.leftThreads()) {
        // A box whose working folder has changed is not used again.
        new File(".unfit").createNewFile();
        reply.add("unfit");
      }
      channel.reply('0', reply.toBytes());
    }
  }
}
