package grader;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What {@link TrialBuild} makes and {@link Trials} runs. */
final class Bundle {
  /** What the tests before a test in its class mean to it. */
  enum Earlier { NOTHING, MAYBE_NEEDED, NEEDED }

  /** A snippet's class, or one that may hold tests. Trials' names start with its label. */
  record Holder(String label, String className, String file, Earlier earlier) {}

  /** The solution's and the teacher's. */
  final Map<String, byte[]> classes = new LinkedHashMap<>();
  final Map<String, byte[]> drivers = new LinkedHashMap<>();
  final List<Holder> holders = new ArrayList<>();
  final Map<String, String> studentsFileByClass = new LinkedHashMap<>();

  /** These two are by a class's label, and by that with a dot and a method's name. */
  final Map<String, String> lines = new LinkedHashMap<>();
  final Map<String, String> whyLeftOut = new LinkedHashMap<>();

  static Bundle read(String path) throws IOException {
    Bundle bundle = new Bundle();
    try (InputStream file = new FileInputStream(path)) {
      DataInputStream in = new DataInputStream(new ByteArrayInputStream(file.readAllBytes()));
      for (Map<String, byte[]> code : List.of(bundle.classes, bundle.drivers)) {
        for (int left = in.readInt(); left > 0; left--) {
          code.put(in.readUTF(), in.readNBytes(in.readInt()));
        }
      }
      for (Map<String, String> table : bundle.tables()) {
        for (int left = in.readInt(); left > 0; left--) {
          table.put(in.readUTF(), in.readUTF());
        }
      }
      for (int left = in.readInt(); left > 0; left--) {
        bundle.holders.add(
            new Holder(in.readUTF(), in.readUTF(), in.readUTF(), Earlier.values()[in.read()]));
      }
    }
    return bundle;
  }

  /** The notes are its last line, as they are a jar's. */
  byte[] toBytes(String notes) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    for (Map<String, byte[]> code : List.of(classes, drivers)) {
      out.writeInt(code.size());
      for (Map.Entry<String, byte[]> entry : code.entrySet()) {
        out.writeUTF(entry.getKey());
        out.writeInt(entry.getValue().length);
        out.write(entry.getValue());
      }
    }
    for (Map<String, String> table : tables()) {
      out.writeInt(table.size());
      for (Map.Entry<String, String> entry : table.entrySet()) {
        out.writeUTF(entry.getKey());
        out.writeUTF(entry.getValue());
      }
    }
    out.writeInt(holders.size());
    for (Holder holder : holders) {
      out.writeUTF(holder.label);
      out.writeUTF(holder.className);
      out.writeUTF(holder.file);
      out.write(holder.earlier.ordinal());
    }
    out.write(("\n" + notes).getBytes(StandardCharsets.UTF_8));
    return bytes.toByteArray();
  }

  /** The value for the longest start of a trial's name that the table has, or null. */
  static String lookUp(Map<String, String> table, String name) {
    for (int end = name.length(); end > 0; end--) {
      boolean endsWord = end == name.length() || ".[(".indexOf(name.charAt(end)) >= 0;
      if (endsWord && table.containsKey(name.substring(0, end))) {
        return table.get(name.substring(0, end));
      }
    }
    return null;
  }

  private List<Map<String, String>> tables() {
    return List.of(studentsFileByClass, lines, whyLeftOut);
  }
}
