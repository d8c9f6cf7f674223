package grader;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Builds each snippet to a class of its own in the solution's package. */
final class SnippetBuild {
  private static final List<String> IMPORTED =
      List.of("java.io", "java.lang", "java.math", "java.nio.file", "java.time", "java.util",
          "java.util.concurrent", "java.util.function", "java.util.stream");

  private final Request request;
  private final TrialBuild build;
  private final List<Parsed> snippets;

  SnippetBuild(Request request) throws IOException, Refusal {
    this.request = request;
    build = new TrialBuild(request);
    snippets = Snippet.allIn(request, build.provided.javac());
    Parsed.requireSound(snippets);
  }

  byte[] toBundle() throws IOException, Refusal {
    StudentFiles files = build.files;
    files.fitTo(places(), build.provided);
    List<String> named = namedClasses();
    Set<Compilation.Source> wanted = new LinkedHashSet<>(files.declaring(named));
    List<Compilation.Source> needed = wanted.isEmpty() ? files.sources() : List.copyOf(wanted);
    wanted.addAll(files.sources());
    Set<String> missing = new HashSet<>(request.expected());
    files.classNames().forEach(name -> missing.remove(Names.simple(name)));
    build.provided.classNames().forEach(name -> missing.remove(Names.simple(name)));
    build.compileSolution(List.copyOf(wanted), needed, missing);

    String home = homeAmong(named);
    List<Parsed> placed = new ArrayList<>();
    for (Parsed snippet : snippets) {
      String label = Integer.toString(placed.size());
      build.bundle.holders.add(new Bundle.Holder(
          label, Names.full(home, Snippet.className(placed.size())), "", Bundle.Earlier.NOTHING));
      placed.add(new Parsed(build.provided.javac(),
          snippet.source.withText(header(snippet, home, named) + snippet.source.text())));
    }
    Map<String, Repair.Cause> causes = build.compileTrials(placed);
    StringBuilder notes = new StringBuilder();
    for (int i = 0; i < placed.size(); i++) {
      Repair.Cause cause = causes.get(placed.get(i).source.getName());
      notes.append(cause == null ? "" : Snippet.noteOn(i, cause.line(), cause.text()));
    }
    return build.toBytes(notes.toString());
  }

  /** The classes of the student's, and then of the teacher's, that some snippet names or needs. */
  private List<String> namedClasses() {
    Set<String> own = new HashSet<>();
    List<Compilation.Source> sources = build.files.sources();
    build.files.all()
        .stream()
        .filter(file -> sources.contains(file.source))
        .forEach(file -> own.addAll(file.classes.keySet()));
    own.addAll(build.provided.classNames());
    Map<String, String> bySimpleName = new LinkedHashMap<>();
    for (String name : concat(build.files.classNames(), build.provided.classNames())) {
      String simple = Names.simple(name);
      if ((own.contains(name) || mayBeMeant(simple))
          && snippets.stream().anyMatch(snippet -> snippet.mentions(simple))) {
        bySimpleName.putIfAbsent(simple, name);
      }
    }
    build.files.nestedClasses().forEach((simple, inner) -> {
      if (!bySimpleName.containsKey(simple) && mayBeMeant(simple)
          && snippets.stream().anyMatch(snippet -> snippet.bareNames.contains(simple))) {
        bySimpleName.putIfAbsent(Names.simple(inner.topLevel()), inner.topLevel());
      }
    });
    return List.copyOf(bySimpleName.values());
  }

  /** A `List.java` left over from another week is not what a snippet means by `List`. */
  private boolean mayBeMeant(String simple) {
    return request.expected().contains(simple)
        || IMPORTED.stream().noneMatch(home -> Names.isInJdk(Names.full(home, simple)));
  }

  private static List<String> concat(Set<String> first, List<String> second) {
    List<String> both = new ArrayList<>(first);
    both.addAll(second);
    return both;
  }

  /** Only the default package can see into itself. */
  private static String homeAmong(List<String> named) {
    return named.isEmpty() || named.stream().anyMatch(name -> !name.contains("."))
        ? ""
        : Names.packageOf(named.get(0));
  }

  /** Where provided code or an import looks for a class; failing that, beside the snippets. */
  private Set<String> places() throws IOException {
    Set<String> places = build.provided.placesFor(build.files);
    List<String> named = namedClasses();
    for (String name : named) {
      String simple = Names.simple(name);
      if (!Names.anyIsCalled(simple, places) && !build.provided.classNames().contains(name)) {
        places.add(snippets.stream()
                .map(snippet -> snippet.imported(simple))
                .filter(imported -> imported != null && !Names.isInJdk(imported))
                .findFirst()
                .orElse(homeAmong(named).isEmpty() ? simple : name));
      }
    }
    return places;
  }

  private static String header(Parsed snippet, String home, List<String> named) {
    StringBuilder header = new StringBuilder(home.isEmpty() ? "" : "package " + home + ";");
    IMPORTED.forEach(name -> header.append("import ").append(name).append(".*;"));
    for (String name : named) {
      String simple = Names.simple(name);
      if (!Names.packageOf(name).equals(home) && snippet.bareNames.contains(simple)
          && snippet.imported(simple) == null) {
        header.append("import ").append(name).append(';');
      }
    }
    return header.toString();
  }
}
