package grader;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Builds a program, or a solution's functions, with what the teacher provides. */
final class ProgramBuild {
  private final Request request;
  private final Provided provided;
  private final Javac javac;
  private final boolean isProgram;

  private List<Compilation.Source> sources;
  private List<Compilation.Source> spare;
  private String providedMain;
  private String testsLeftOut = "";

  ProgramBuild(Request request) throws IOException, Refusal {
    this.request = request;
    provided = new Provided(request);
    javac = provided.javac();
    isProgram = request.methods.equals(List.of("main"));
    sources = request.sources;
    spare = request.spare;
    if (!provided.isEmpty()) {
      StudentFiles files = new StudentFiles(javac, request);
      files.fitTo(provided.placesFor(files), provided);
      provided.requireExpected(files);
      providedMain = isProgram ? provided.mainFor(files) : null;
      sources = files.sources();
      spare = files.spare();
    }
  }

  byte[] toJar() throws IOException, Refusal {
    Compilation whole = compile(sources);
    boolean hasChoice = sources.size() > 1 || !spare.isEmpty();
    Compilation usable = !whole.succeeded() && hasChoice ? compileWhatIsNeeded(whole) : whole;
    List<String> entries = usable.succeeded() ? entriesOf(usable) : List.of();
    if (entries.isEmpty()) {
      throw Refusal.ofStudents(whole.succeeded()
              ? "no class has a method named " + String.join(" or ", request.methods)
                  + usable.declared.lookalikes(request.methods)
              : whole.errors());
    }
    Map<String, String> homes = providedMain != null
        ? Map.of()
        : usable.declared.homesOf(request.methods, entries, request.names);
    if (isProgram && usable.declared.startsOnlyInNewerJava(entries.get(0))
        && NewerJava.isLacking(NewerJava.COMPACT_PROGRAMS)) {
      throw Refusal.ofLacking("Java " + NewerJava.COMPACT_PROGRAMS + "+",
          "an older Java starts only from public static void main(String[] args)");
    }
    Map<String, byte[]> classes = new TreeMap<>(usable.classes());
    classes.putAll(provided.classFiles());
    if (request.tested != null) {
      classes.putAll(Drivers.neededBy(usable.classes().values(), request));
    }
    List<String> libraries = javac.classPath.inUse();
    libraries.addAll(request.texts("resources"));
    Jar jar = new Jar(entries.get(0), homes, classes, libraries);
    boolean keyboard = isProgram && usable.needsKeyboard(jar.mainClass());
    boolean standsAlone = isProgram && libraries.isEmpty();
    String start = keyboard ? "keyboard" : standsAlone ? "main=" + jar.mainClass() : "";
    if (isProgram && request.isInstrumented()) {
      start = "instrumented";
    }
    return jar.toBytes(keyboard, start + request.spareAmong(sources) + testsLeftOut);
  }

  private Compilation compile(List<Compilation.Source> students) throws IOException {
    return new Compilation(javac, provided.after(students), request.tested);
  }

  private List<String> entriesOf(Compilation compilation) {
    return providedMain != null ? List.of(providedMain)
                                : compilation.declared.classesWith(request.methods, request.names);
  }

  /** Leaves in {@code sources} those that it took. */
  private Compilation compileWhatIsNeeded(Compilation whole) throws IOException, Refusal {
    SourcePath path = new SourcePath(javac, sources, spare, provided);
    List<Compilation.Source> needed =
        path.withNeeds(providedMain != null ? List.of() : sources.stream().limit(1).toList());
    Compilation usable = compile(needed);
    if (!usable.succeeded()) {
      // An old javac cannot tell what a compact file needs.
      throw Refusal.ofStudents((whole.succeedsInNewerJava() ? whole : usable).errors());
    }
    // The other files stay if they compile: they may be tests, but also drafts.
    for (Compilation.Source other : sources) {
      if (!needed.contains(other)) {
        List<Compilation.Source> more = new ArrayList<>(needed);
        more.add(other);
        more = path.withNeeds(more);
        Compilation larger = compile(more);
        if (larger.succeeded()) {
          needed = more;
          usable = larger;
        } else if (request.tested != null && testsLeftOut.isEmpty()) {
          testsLeftOut = Swap.noteOn(larger.errors());
        }
      }
    }
    sources = needed;
    return usable;
  }
}
