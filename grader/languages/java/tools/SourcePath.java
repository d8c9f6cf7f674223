package grader;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/**
 * Offers javac every class that was handed in, whatever its file and folder, to see which it
 * takes.
 */
final class SourcePath {
  private final Javac javac;
  private final Provided provided;
  private final List<Parsed> likeliestFirst = new ArrayList<>();

  SourcePath(Javac javac, List<Compilation.Source> sources, List<Compilation.Source> spare,
      Provided provided) throws IOException {
    this.javac = javac;
    this.provided = provided;
    likeliestFirst.addAll(Parsed.all(javac, sources));
    likeliestFirst.addAll(Parsed.all(javac, spare));
    if (!likeliestFirst.isEmpty()) {
      likeliestFirst.sort(byLikelihoodBeside(likeliestFirst.get(0)));
    }
  }

  /** Of two files that declare a class, puts first the one that belongs with {@code start}. */
  static Comparator<Parsed> byLikelihoodBeside(Parsed start) {
    Path first = Path.of(start.source.getName());
    return Comparator.comparing((Parsed file) -> !file.errors.isEmpty())
        .thenComparing(file -> - sharedFolders(first, Path.of(file.source.getName())))
        .thenComparing(file -> !isNamedAfterAClass(file))
        .thenComparing(file -> Path.of(file.source.getName()).getNameCount());
  }

  /** These sources, and then those that they and the provided ones need. */
  List<Compilation.Source> withNeeds(List<Compilation.Source> sources) throws IOException {
    try {
      return withNeeds(sources, Set.of());
    } catch (IllegalStateException crash) {
      // javac is not meant to analyse what does not parse, and some such trees break it.
      Set<Compilation.Source> broken = new HashSet<>();
      likeliestFirst.stream()
          .filter(file -> !file.errors.isEmpty())
          .forEach(file -> broken.add(file.source));
      return withNeeds(sources, broken);
    }
  }

  /** javac finds the {@code unread} ones empty. */
  private List<Compilation.Source> withNeeds(
      List<Compilation.Source> sources, Set<Compilation.Source> unread) throws IOException {
    Set<String> given = new HashSet<>();
    for (Parsed file : likeliestFirst) {
      if (sources.contains(file.source)) {
        given.addAll(file.classes.keySet());
      }
    }
    Set<Compilation.Source> taken = new LinkedHashSet<>(sources);
    Map<String, JavaFileObject> offers = new LinkedHashMap<>();
    for (Parsed file : likeliestFirst) {
      // A file that declares one of the given classes again belongs to another program.
      if (Collections.disjoint(file.classes.keySet(), given)) {
        file.classes.keySet().forEach(name
            -> offers.putIfAbsent(
                name, new Offer(name, file.source, taken, unread.contains(file.source))));
      }
    }
    if (!provided.after(sources).isEmpty()) {
      List<Compilation.Source> read =
          sources.stream().map(one -> unread.contains(one) ? one.withText("") : one).toList();
      javac.task(new Offers(offers), ignored -> {}, provided.after(read)).analyze();
    }
    return new ArrayList<>(taken);
  }

  private static int sharedFolders(Path one, Path other) {
    int most = Math.min(one.getNameCount(), other.getNameCount()) - 1;
    int shared = 0;
    while (shared < most && one.getName(shared).equals(other.getName(shared))) {
      shared++;
    }
    return shared;
  }

  private static boolean isNamedAfterAClass(Parsed file) {
    String name = Path.of(file.source.getName()).getFileName().toString();
    return file.classes.keySet().stream().anyMatch(
        type -> name.equalsIgnoreCase(Names.simple(type) + ".java"));
  }

  /** The source of one class, which notes that javac has read it. */
  private static final class Offer extends SimpleJavaFileObject {
    private final String className;
    private final Compilation.Source source;
    private final Set<Compilation.Source> taken;
    private final boolean isUnread;

    Offer(String className, Compilation.Source source, Set<Compilation.Source> taken,
        boolean isUnread) {
      super(source.toUri(), Kind.SOURCE);
      this.className = className;
      this.source = source;
      this.taken = taken;
      this.isUnread = isUnread;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      taken.add(source);
      return isUnread ? "" : source.getCharContent(ignoreEncodingErrors);
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return source.isNameCompatible(simpleName, kind);
    }
  }

  private final class Offers extends ForwardingJavaFileManager<JavaFileManager> {
    private final Map<String, JavaFileObject> byClass;

    Offers(Map<String, JavaFileObject> byClass) {
      super(javac.classPath);
      this.byClass = byClass;
    }

    @Override
    public boolean hasLocation(Location location) {
      return location == StandardLocation.SOURCE_PATH || super.hasLocation(location);
    }

    @Override
    public Iterable<JavaFileObject> list(Location location, String packageName,
        Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
      if (location != StandardLocation.SOURCE_PATH) {
        return super.list(location, packageName, kinds, recurse);
      }
      List<JavaFileObject> found = new ArrayList<>();
      byClass.forEach((name, offer) -> {
        if (Names.packageOf(name).equals(packageName)) {
          found.add(offer);
        }
      });
      return found;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
      return file instanceof Offer offer ? offer.className : super.inferBinaryName(location, file);
    }
  }
}
