package grader;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;

/** One file with all its changes built in, so that {@link GraderCounter} can choose any of them. */
final class Versions {
  /** A method's code must fit 64 KiB, and takes less than a byte for each of these. */
  private static final int MAX_CHARACTERS_IN_MEMBER = 45_000;
  private static final int CHARACTERS_OF_SWITCHING = 12;

  private record
      Site(int number, Sites.Form form, Tree member, int start, int end, List<Change> changes) {}

  /** A range of the text that was last written: a version of a site, or else the student's own. */
  private record Piece(int start, int end, Site site, Change change, int origin) {}

  private final Unit unit;
  private final List<Splice> marks;
  private final Map<Tree, Site> sites = new LinkedHashMap<>();
  private final List<Change> unswitched = new ArrayList<>();
  private final List<Piece> pieces = new ArrayList<>();
  private StringBuilder written;

  /** The likeliest changes come first. Sites are numbered on from {@code places}. */
  Versions(Unit unit, List<Change> changes, Sites kinds, List<Instrumenter.Place> places) {
    this.unit = unit;
    marks = new Instrumenter(unit, places).splices;
    unit.paths().forEach(this::initialise);
    Map<Tree, Integer> sizes = new HashMap<>();
    for (Change change : changes) {
      TreePath path = kinds.around(unit, change.reach());
      Site site = path == null ? null : sites.computeIfAbsent(path.getLeaf(), tree -> {
        places.add(new Instrumenter.Place("site", unit.name, 0));
        Sites.Form form = kinds.formOf(unit, path);
        int brace = form == Sites.Form.BLOCK ? 1 : 0;
        // The tree of a clause may take in the separator after it.
        Tree last =
            form == Sites.Form.CLAUSE ? ((ExpressionStatementTree) tree).getExpression() : tree;
        return new Site(places.size() - 1, form, memberOf(path), unit.startOf(tree) + brace,
            unit.endOf(last) - brace, new ArrayList<>());
      });
      int size = site == null ? 0 : sizeOf(site);
      if (site == null || sizes.getOrDefault(site.member, 0) + size > MAX_CHARACTERS_IN_MEMBER) {
        unswitched.add(change);
      } else {
        sizes.merge(site.member, size, Integer::sum);
        site.changes.add(change);
      }
    }
  }

  Compilation.Source write() {
    written = new StringBuilder();
    pieces.clear();
    List<Site> used = new ArrayList<>(sites.values());
    used.removeIf(site -> site.changes.isEmpty());
    used.sort(Comparator.comparing(Site::start)
            .thenComparing(site -> - site.end)
            .thenComparing(Site::form));
    List<Splice> left = new ArrayList<>(marks);
    left.sort(Comparator.comparing(Splice::start).thenComparing(mark -> mark.end() > mark.start()));
    writeRange(0, unit.text.length(), used, left);
    return unit.source.withText(written.toString());
  }

  /**
   * Gives up what javac's errors at these positions of the written text are due to. An error in a
   * version shows that its change does not compile. Any other may be due to any change nearby.
   */
  void giveUpAt(List<Long> positions) {
    List<Integer> origins = new ArrayList<>();
    boolean isExplained = false;
    for (long position : positions) {
      Piece piece = pieces.stream().filter(one -> one.end >= position).findFirst().orElse(null);
      if (piece != null && piece.change != null && piece.start <= position) {
        piece.site.changes.remove(piece.change);
        isExplained = true;
      } else if (piece != null) {
        origins.add(piece.origin + (int) Math.max(0, position - piece.start));
      }
    }
    if (!isExplained && !unswitch(origins, true) && !unswitch(origins, false)) {
      unswitch(null, false);
    }
  }

  void addTo(Records reply) {
    reply.add("source", unit.name, written.toString());
    for (Site site : sites.values()) {
      if (site.form != Sites.Form.BLOCK && !site.changes.isEmpty()) {
        reply.add("site", unit.name, unit.lineAt(site.start), unit.lineAt(site.end), site.number);
      }
      for (int i = 0; i < site.changes.size(); i++) {
        site.changes.get(i).addTo(reply, unit, site.number, i + 1);
      }
    }
    unswitched.forEach(change -> change.toBeBuilt().addTo(reply, unit, 0, 0));
  }

  /** In the members around these positions, or in all for null. Returns whether there was any. */
  private boolean unswitch(List<Integer> origins, boolean onlyStatements) {
    int before = unswitched.size();
    for (Site site : sites.values()) {
      if (origins == null
          || origins.stream().anyMatch(
              at -> at >= unit.startOf(site.member) && at <= unit.endOf(site.member))) {
        site.changes.removeIf(change
            -> (!onlyStatements || change.kind() == Change.Kind.STATEMENT)
                && unswitched.add(change));
      }
    }
    return unswitched.size() > before;
  }

  /** Or javac would refuse the whole for one version in which a variable might get no value. */
  private void initialise(TreePath path) {
    if (path.getLeaf() instanceof VariableTree variable && variable.getInitializer() == null
        && path.getParentPath().getLeaf() instanceof BlockTree
        && !variable.getModifiers().getFlags().contains(Modifier.FINAL)) {
      // Its tree takes in the comma or the semicolon after it.
      marks.add(Splice.at(unit.endOf(variable) - 1, " = " + zeroOf(unit.typeOf(path).getKind())));
    }
  }

  static String zeroOf(TypeKind type) {
    if (type == TypeKind.BOOLEAN) {
      return "false";
    }
    return type.isPrimitive() ? "0" : "null";
  }

  private static Tree memberOf(TreePath path) {
    return path.getParentPath().getLeaf() instanceof ClassTree ? path.getLeaf()
                                                               : memberOf(path.getParentPath());
  }

  private int sizeOf(Site site) {
    return CHARACTERS_OF_SWITCHING
        + (int) unit.text.substring(site.start, site.end).chars().filter(c -> c > ' ').count();
  }

  /** Takes the sites and marks in the range from the fronts of the lists. */
  private void writeRange(int start, int end, List<Site> inner, List<Splice> left) {
    for (int done = start;;) {
      Site site = !inner.isEmpty() && inner.get(0).end <= end ? inner.get(0) : null;
      Splice mark = !left.isEmpty() && left.get(0).start() < end ? left.get(0) : null;
      if (mark != null && (site == null || mark.start() < site.start || mark.end() == site.start)) {
        copy(done, mark.start());
        written.append(left.remove(0).text());
        done = mark.end();
      } else if (site != null) {
        copy(done, site.start);
        writeSite(inner.remove(0), inner, left);
        done = site.end;
      } else {
        copy(done, end);
        return;
      }
    }
  }

  private void copy(int start, int end) {
    pieces.add(new Piece(written.length(), written.length() + end - start - 1, null, null, start));
    written.append(unit.text, start, end);
  }

  private void writeSite(Site site, List<Site> inner, List<Splice> left) {
    String version = "GraderCounter.at(" + site.number + ")";
    boolean isValue = site.form == Sites.Form.VALUE || site.form == Sites.Form.CLAUSE;
    written.append(site.form == Sites.Form.CLAUSE ? "GraderCounter.drop" : "");
    written.append(
        isValue ? "(switch (" + version + ") { default -> " : "{ if (" + version + " == 0) { ");
    writeRange(site.start, site.end, inner, left);
    for (int i = 1; i <= site.changes.size(); i++) {
      String test = i < site.changes.size() ? "if (" + version + " == " + i + ")" : "";
      written.append(isValue ? ";\ncase " + i + " -> " : " }\nelse " + test + " { ");
      Change change = site.changes.get(i - 1);
      int start = written.length();
      written.append(changed(site, change));
      pieces.add(new Piece(start, written.length() + 1, site, change, site.start));
    }
    written.append(isValue ? "; })" : " } }");
  }

  private String changed(Site site, Change change) {
    List<Splice> splices = new ArrayList<>(marks);
    splices.removeIf(mark -> mark.end() <= site.start || mark.start() >= site.end);
    Splice own = change.splice();
    // Ahead of a mark that it replaces.
    splices.add(0, new Splice(own.start(), own.end(), change.rehearsed()));
    return Splice.apply(splices, unit.text, site.start, site.end);
  }
}
