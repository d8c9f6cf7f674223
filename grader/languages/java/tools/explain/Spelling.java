package grader;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Names that may have been meant as another. */
final class Spelling {
  private Spelling() {}

  /** The nearest first, and without the name itself. */
  static List<String> near(String name, Collection<String> known) {
    return known.stream()
        .filter(other -> !other.equals(name) && isNear(name, other))
        .distinct()
        .sorted(Comparator.comparing((String other) -> distance(name, other))
                .thenComparing(Comparator.naturalOrder()))
        .toList();
  }

  private static boolean isNear(String one, String other) {
    int shorter = Math.min(one.length(), other.length());
    return distance(one, other) <= (shorter < 3 ? 0 : shorter < 7 ? 1 : 2);
  }

  /** Letters added, dropped, changed or swapped with a neighbour, whatever their case. */
  private static int distance(String first, String second) {
    String one = first.toLowerCase(Locale.ROOT).replace("_", "");
    String other = second.toLowerCase(Locale.ROOT).replace("_", "");
    int[][] table = new int[one.length() + 1][other.length() + 1];
    for (int i = 0; i <= one.length(); i++) {
      for (int j = 0; j <= other.length(); j++) {
        if (i == 0 || j == 0) {
          table[i][j] = i + j;
          continue;
        }
        int changed = table[i - 1][j - 1] + (one.charAt(i - 1) == other.charAt(j - 1) ? 0 : 1);
        table[i][j] = Math.min(changed, 1 + Math.min(table[i - 1][j], table[i][j - 1]));
        if (i > 1 && j > 1 && one.charAt(i - 1) == other.charAt(j - 2)
            && one.charAt(i - 2) == other.charAt(j - 1)) {
          table[i][j] = Math.min(table[i][j], table[i - 2][j - 2] + 1);
        }
      }
    }
    return table[one.length()][other.length()];
  }
}
