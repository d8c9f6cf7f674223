package grader;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;

/**
 * Also finds resources: the teacher's wherever in tests/ a build tool would have wanted them, and
 * then the provided and the student's data, which must not be able to configure JUnit.
 */
final class TrialLoader extends Loader {
  private static final File TESTS = new File("../box/.tests");
  private static final File DATA = new File("../box/.data");
  private static final List<File> RESOURCES = filesUnder(TESTS);

  TrialLoader(Map<String, byte[]> classes, List<String> libraries) {
    super(classes, libraries);
  }

  @Override
  public URL findResource(String name) {
    URL teachers = inTests(name);
    if (teachers == null) {
      teachers = super.findResource(name);
    }
    File data = new File(DATA, name);
    boolean configures = name.contains("META-INF") || name.contains("junit-platform");
    return teachers != null || configures || !data.exists() ? teachers : urlOf(data);
  }

  @Override
  public Enumeration<URL> findResources(String name) throws IOException {
    List<URL> all = Collections.list(super.findResources(name));
    if (inTests(name) != null) {
      all.add(0, inTests(name));
    }
    return Collections.enumeration(all);
  }

  /** Failing all else, a test that is not in its package's folder finds what lies beside it. */
  private static URL inTests(String name) {
    String path = "/" + (name.endsWith("/") ? name.substring(0, name.length() - 1) : name);
    for (File file : RESOURCES) {
      if (file.getPath().endsWith(path)) {
        return urlOf(file);
      }
    }
    File beside = new File(TESTS, new File(name).getName());
    return beside.exists() ? urlOf(beside) : null;
  }

  /** With the folders, and the nearest first. */
  private static List<File> filesUnder(File top) {
    List<File> files = new ArrayList<>(List.of(top));
    for (int i = 0; i < files.size(); i++) {
      File[] inside = files.get(i).listFiles();
      if (inside != null) {
        Arrays.sort(inside);
        Collections.addAll(files, inside);
      }
    }
    return files;
  }
}
