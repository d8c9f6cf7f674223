#include <gmock/gmock.h>

#include "tests/languages/rules/rules_fixture.hpp"

namespace grader::test {
namespace {

TEST_F(Rules, Java) {
  folder.write("p/provided/Given.java",
               "class Given { static int uses; static void spin() { for (;;) { } } }");
  expect({{"Solution.java", R"(import java.util.*;
import java.util.function.*;
import org.junit.Test;
import static java.lang.Math.pow;
public class Main {
  static final int LIMIT = 3;
  static final int[] PRIMES = {2, 3};
  static final Scanner IN = new Scanner(System.in);
  static final Map<Integer, Integer> MEMO = new HashMap<>();
  static int count;
  static final IntUnaryOperator twice = n -> n == 0 ? 0 : Main.twice.applyAsInt(n - 1);
  public static void main(String[] a) { words(); System.out.println(new Node()); }
  static void words() { String s = "for (;;) words();"; /* while */ Given.spin(); Given.uses++; }
  static int each(int[] xs) { for (int x : xs) { } return PRIMES[0] + LIMIT + IN.nextInt(); }
  static void once() { do { count++; } while (count < 3); }
  static int over(int n) { return over((long) n); }
  static int over(long n) { MEMO.put(1, 1); return 0; }
  static boolean even(int n) { return n == 0 || odd(n - 1); }
  static boolean odd(int n) { return n != 0 && even(n - 1); }
  static void decoy() { if (false) { decoy(); } }
  static void sort(int[] xs) { int max = 0; }
  static void own(int[] xs) { sort(xs); var v = new Node(); }
  static void library(int[] xs, ArrayList<Integer> list) {
    java.util.Arrays.sort(xs);
    list.sort(null);
    list.stream().reduce(Integer::max);
    pow(2, 2);
    new java.math.BigInteger("1");
  }
  @Test void ownTest() { assertEquals(1, over(1)); }
}
interface Shape { int area(); }
class Pair implements Shape { Shape a; public int area() { return a.area(); } }
class Node extends AbstractList<Node> {
  List<Node> children; Node next;
  public int size() { return children.size(); }
  public Node get(int i) { return i == 0 ? this : next.get(i - 1); }
  public String toString() { return "n" + next; }
  public boolean isEmpty() { return super.isEmpty(); }
  void visit() { children.forEach(Node::visit); }
}
)"},
          {"draft/Old.java", "class Old { void f() { while ("},
          {"draft/Main.java", "class Main { static int old; }"}},
         {{"forbid: loops, in: main", kept},
          {"forbid: loops", "for (int x"},
          {"forbid: loops, in: once", "do {"},
          {"require: loops", "void main"},
          {"forbid: recursion, in: [words, over, size, isEmpty]", kept},
          {"require: recursion, in: size", "int size()"},
          {"require: recursion, in: decoy", "void decoy"},
          {"require: recursion, in: [even, twice, area, get, toString, visit]", kept},
          {"forbid: recursion, in: odd", "boolean even"},
          {"forbid: recursion, in: visit", "Node::visit"},
          {"forbid: {calls: [sort, max]}, in: own", kept},
          {"forbid: {calls: [Collections.sort]}", kept},
          {"forbid: {calls: [Arrays.sort]}", "Arrays.sort"},
          {"forbid: {calls: [List.sort]}", "list.sort"},
          {"forbid: {calls: [max]}", "Integer::max"},
          {"forbid: {calls: [Math.pow]}", "pow(2, 2)"},
          {"forbid: {calls: [System.out.println]}", "println"},
          {"forbid: {calls: [spin]}", "Given.spin"},
          {"require: {calls: [sort]}, in: own", kept},
          {"forbid: {imports: [java.util.*]}", "import java.util.*"},
          {"forbid: {imports: [java.util.Arrays]}", "Arrays.sort"},
          {"forbid: {imports: [java.math]}", "BigInteger"},
          {"forbid: {imports: [HashMap]}", "MEMO"},
          {"forbid: {imports: [java.util.Collections, java.io, Node]}", kept},
          {"forbid: globals, in: [words, each]", kept},
          {"forbid: globals, in: once", "static int count"},
          {"forbid: globals", "MEMO = "}});
}

}  // namespace
}  // namespace grader::test
