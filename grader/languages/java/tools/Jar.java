package grader;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/**
 * A compiled solution: the class to start from, the class of each function that is in another, its
 * classes by name, and the paths it needs.
 */
record Jar(String mainClass, Map<String, String> homes, Map<String, byte[]> classes,
    List<String> libraries) {
  private static final String SUFFIX = ".class";
  private static final String HOME = "Home";

  /** The classes under {@code folder}: the top, or that of a second build. */
  static Jar read(String path, String folder) throws IOException {
    try (JarFile file = new JarFile(path, false)) {
      Map<String, byte[]> classes = new HashMap<>();
      for (JarEntry entry : Collections.list(file.entries())) {
        String name = entry.getName();
        if (name.endsWith(SUFFIX) && name.startsWith(Swap.FOLDER) != folder.isEmpty()) {
          name = name.substring(folder.length());
          try (InputStream bytes = file.getInputStream(entry)) {
            classes.put(name.substring(0, name.length() - SUFFIX.length()).replace('/', '.'),
                bytes.readAllBytes());
          }
        }
      }
      Attributes manifest = file.getManifest().getMainAttributes();
      String classPath = manifest.getValue(Attributes.Name.CLASS_PATH);
      List<String> libraries =
          new ArrayList<>(classPath == null ? List.of() : List.of(classPath.split(" ")));
      if (!folder.isEmpty()) {
        libraries.add(0, path); // A second build leaves the provided classes at the top.
      }
      Map<String, String> homes = new TreeMap<>();
      for (Map.Entry<String, Attributes> section : file.getManifest().getEntries().entrySet()) {
        homes.put(section.getKey(), section.getValue().getValue(HOME));
      }
      return new Jar(manifest.getValue(Attributes.Name.MAIN_CLASS), homes, classes, libraries);
    }
  }

  Jar startingFrom(String className) {
    return new Jar(className, Map.of(), classes, libraries);
  }

  /** The notes are the jar's comment, and so its last line. */
  byte[] toBytes(boolean keyboard, String notes) throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, mainClass);
    if (!libraries.isEmpty()) {
      manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, String.join(" ", libraries));
    }
    for (Map.Entry<String, String> home : homes.entrySet()) {
      Attributes section = new Attributes();
      section.putValue(HOME, home.getValue());
      manifest.getEntries().put(home.getKey(), section);
    }
    Map<String, byte[]> all = new TreeMap<>(classes);
    if (keyboard) {
      manifest.getMainAttributes().put(Attributes.Name.IMPLEMENTATION_TITLE, mainClass);
      manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, Keyboard.class.getName());
      try (InputStream code = Keyboard.class.getResourceAsStream("Keyboard" + SUFFIX)) {
        all.put(Keyboard.class.getName(), code.readAllBytes());
      }
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JarOutputStream file = new JarOutputStream(bytes, manifest)) {
      file.setComment("\n" + notes);
      for (Map.Entry<String, byte[]> entry : all.entrySet()) {
        file.putNextEntry(new JarEntry(entry.getKey().replace('.', '/') + SUFFIX));
        file.write(entry.getValue());
      }
    }
    return bytes.toByteArray();
  }

  /** The classes anew, with fresh static fields. They cannot see ours, so no name can clash. */
  ClassLoader load() {
    return new Loader(classes, libraries);
  }
}
