#include <algorithm>

#include <gmock/gmock.h>

#include "grader/languages/rules/breaches.hpp"
#include "grader/languages/table.hpp"
#include "grader/problems/problem_file.hpp"
#include "tests/support/scratch.hpp"

namespace grader::test {
namespace {

using testing::HasSubstr;

/// A rule, and part of the line that breaks it.
struct Expected {
  std::string rule;
  std::string line;
};
const std::string kept;

class Rules : public testing::Test {
 protected:
  Problem load(const std::string& rules) const {
    folder.write("p/problem.yaml", "title: P\npoints: 10\n" + keys + "rules:\n" + rules);
    return loadProblem(folder.path() / "p", {});
  }

  std::vector<BrokenRule> breaches(const std::string& rules, std::vector<SourceFile> files) {
    const auto language = std::ranges::find_if(
        languages, [&](const Language& one) { return one.compiles(files.front().name); });
    return findBreaches(load(rules), {std::move(files), &*language}, toolchain);
  }

  void expect(std::vector<SourceFile> files, const std::vector<Expected>& expected) {
    std::string rules;
    for (const auto& one : expected) {
      rules += "  - {" + one.rule + "}\n";
    }
    const auto broken = breaches(rules, std::move(files));
    for (std::size_t i = 0; i < expected.size(); ++i) {
      const auto found = std::ranges::find(broken, i, &BrokenRule::index);
      if (found == broken.end()) {
        EXPECT_EQ(expected[i].line, kept) << expected[i].rule;
      } else {
        EXPECT_NE(expected[i].line, kept) << expected[i].rule << "\n" << describe(found->breach);
        EXPECT_THAT(found->breach.place.sourceLine, HasSubstr(expected[i].line))
            << expected[i].rule;
      }
    }
  }

  std::string refusal(const std::string& rules) const {
    try {
      load(rules);
    } catch (const InputError& error) {
      return std::to_string(error.diagnostic().place.line) + " " +
             error.diagnostic().message.text();
    }
    return "";
  }

  Scratch folder;
  std::string keys = "kind: program\n";
  std::vector<Language> languages = builtinLanguages();
  sandbox::Sandbox sandbox{sandbox::Settings()};
  Toolchain toolchain{sandbox};
};

TEST_F(Rules, AMistakeInARuleHasItsLineAndCause) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"{forbid: lops}", "did you mean 'loops'"},
      {"{forbid: calls}", "say which, as in {calls: [a, b]}"},
      {"{forbid: {call: [a]}}", "did you mean 'calls'"},
      {"{forbid: {calls: []}}", "at least one name"},
      {"{forbid: {calls: sort sorted}}", "expected one name"},
      {"{forbid: [loops, goto]}", "one construct"},
      {"{forbid: loops, require: recursion}", "either 'require' or 'forbid'"},
      {"{in: f}", "either 'require' or 'forbid'"},
      {"{forbid: {imports: [os]}, in: f}", "whole file"},
      {"{forbid: goto, costs: 11}", "cannot be more"}};
  for (const auto& [rule, cause] : mistakes) {
    EXPECT_THAT(refusal("  - {forbid: goto}\n  - " + rule + "\n"),
                testing::AllOf(testing::StartsWith("6 "), HasSubstr(cause)));
  }
  keys = "kind: program\nlanguages: [C, Ruby]\n";
  EXPECT_THAT(refusal("  - {forbid: goto}\n"), HasSubstr("5 rules cannot be checked in Ruby"));
  keys = "kind: turing\n";
  EXPECT_THAT(refusal("  - {forbid: goto}\n"), HasSubstr("4 'rules' is only for problems of kind"));
}

TEST_F(Rules, ABreachHasItsFileLineAndReason) {
  const auto broken = breaches(
      "  - {forbid: goto}\n  - {forbid: {calls: [sorted]}, reason: By hand}\n"
      "  - {require: recursion, in: fact}\n",
      {{"main.py", "import util\n"}, {"lib/util.py", "\n\nprint(sorted([]))\n"}});
  ASSERT_EQ(broken.size(), 2);
  EXPECT_EQ(broken[0].index, 1);
  EXPECT_EQ(broken[0].reason, "By hand");
  EXPECT_THAT(describe(broken[0].breach),
              testing::StartsWith("lib/util.py:3: calling sorted is not allowed here"));
  EXPECT_EQ(broken[1].breach.message.text(), "there must be a function fact");
}

TEST_F(Rules, PythonLoopsAndRecursion) {
  folder.write("p/provided/given.py", "def repeat(f):\n    for i in range(3): f()\n");
  expect({{"p.py", R"(from given import repeat
def words():
    "for x in y: words()."  # while True: words()
    repeat(print)
def comprehends(xs): return sum(x for x in xs)
def delegates(xs): return comprehends(xs)
def even(n): return n == 0 or odd(n - 1)
def odd(n): return n != 0 and even(n - 1)
def nested(n):
    def go(k): return k and go(k - 1)
    return go(n)
def decoy(n):
    def never(k): return never(k)
    if False: decoy(n)
    return 1
    decoy(n)
def shadowed(shadowed): return shadowed()
def flatten(xs): return sum(map(flatten, xs), [])
short = lambda n: n and short(n - 1)
alias = even
class Bag:
    def __init__(self): self.items = []; self.tree = Tree()
    def append(self, x): self.items.append(x)
    def size(self): return self.tree.size()
    def __len__(self): return len(self.items)
    def pop(self): return pop(self)
def pop(bag): return 0
class Tree:
    def __init__(self): self.left = None
    def insert(self, x):
        self.left = self.left or Tree()
        self.left.insert(x)
    def size(self): return 1 + self.left.size()
    def __str__(self): return f"<{self.left}>"
class Sapling(Tree):
    def insert(self, x): super().insert(x)
    def __init__(self): super().__init__()
print(words())
)"}},
         {{"forbid: loops, in: words", kept},
          {"require: loops, in: words", "def words"},
          {"forbid: loops", "x for x"},
          {"forbid: loops, in: delegates", "x for x"},
          {"require: loops", "from given"},
          {"require: recursion", "from given"},
          {"forbid: recursion, in: [words, shadowed, Bag.append, __len__, Bag.pop]", kept},
          {"forbid: recursion, in: Sapling.__init__", kept},
          {"require: recursion, in: Bag.append", "def append"},
          {"require: recursion, in: decoy", "def decoy"},
          {"require: recursion, in: [even, nested, flatten, short, alias, Tree]", kept},
          {"require: recursion, in: [Tree.insert, Tree.size, __str__, Bag.size]", kept},
          {"forbid: recursion, in: odd", "def even"},
          {"forbid: recursion, in: flatten", "map(flatten"},
          {"forbid: recursion, in: Tree.insert", "self.left.insert"},
          {"forbid: recursion, in: Sapling", "self.left.insert"}});
}

TEST_F(Rules, PythonTakesTheLastDefinition) {
  expect({{"p.py", R"(def was(n): return n and was(n - 1)
print(was(3))
def was(n): return n  # last
def now(n):
    while n: n -= 1
now = lambda n: n and now(n - 1)
def helper(n): return n and helper(n - 1)
def helped(n): return helper(n)
def helper(n): return n
def wrapped(n): return n and wrapped(n - 1)
inner = wrapped
def wrapped(n): return inner(n)
def maybe(n): return n and maybe(n - 1)
if input():
    def maybe(n): return n
class Tree:
    def size(self): return self.size()
    def size(self): return 0
    @property
    def depth(self): return self.depth
    @depth.setter
    def depth(self, value): pass
)"}},
         {{"require: recursion, in: was", "# last"},
          {"require: recursion, in: helped", "def helped"},
          {"require: recursion, in: Tree.size", "return 0"},
          {"require: recursion, in: [now, wrapped, maybe, depth]", kept},
          {"forbid: recursion, in: now", "now = lambda"},
          {"forbid: loops, in: now", kept},
          {"forbid: loops", "while n"}});
}

TEST_F(Rules, PythonCallsImportsAndGlobals) {
  expect({{"p.py", R"(import os.path, collections as c
from math import sqrt as root, pi
from itertools import *
from helper import reversed, order
LIMIT = 10
table = {"a": 1}
seen = []
count = 0
n = int(input())
sum = sum([n, 1])
def own(max, xs): min = xs[0]; return max(min), reversed(xs), isinstance(xs, list)
def method(xs): xs.sort()
def aliased(xs): s = sorted; return s(xs), root(2), c.Counter(xs), permutations(xs)
def passed(xs): return order(xs, key=abs)
class Deck:
    def shuffle(self): return self
def mine(): Deck().shuffle()
def constant(): return LIMIT + table["a"]
def local(): count = 1; seen = []; seen.append(count)
def counts():
    global count
    count += 1
def remembers(x): seen.append(x)
def peeks(): return n
)"},
          {"helper.py", "def reversed(xs): return xs\norder = __import__('heapq').nsmallest\n"}},
         {{"forbid: {calls: [max, min, reversed, list, shuffle]}", kept},
          {"forbid: {calls: [sum]}", "sum = sum"},
          {"forbid: {calls: [sort]}", "xs.sort()"},
          {"forbid: {calls: [list.sort()]}", "xs.sort()"},
          {"forbid: {calls: [sorted]}", "s = sorted"},
          {"forbid: {calls: [math.sqrt]}", "root(2)"},
          {"forbid: {calls: [Counter]}", "c.Counter"},
          {"forbid: {calls: [itertools.permutations]}", "permutations(xs)"},
          {"forbid: {calls: [abs]}", "key=abs"},
          {"require: {calls: [shuffle]}, in: mine", kept},
          {"require: {calls: [sorted, len]}, in: aliased", "def aliased"},
          {"forbid: {imports: [os]}", "import os.path"},
          {"forbid: {imports: [math.sqrt]}", "from math"},
          {"forbid: {imports: [heapq]}", "__import__"},
          {"forbid: {imports: [o, path, sqrt, helper, os.system]}", kept},
          {"require: {imports: [collections, itertools]}", kept},
          {"forbid: globals, in: [constant, local, own, aliased]", kept},
          {"forbid: globals", "count += 1"},
          {"forbid: globals, in: remembers", "seen.append(x)"},
          {"forbid: globals, in: peeks", "return n"}});
}

TEST_F(Rules, AFunctionProblemStartsFromItsFunctions) {
  keys = "kind: function\nfunctions: [int sumTo(int n)]\n";
  expect({{"p.py", "def sum_to(n): return sum_to(n - 1)\nwhile True: print(sum_to(3))\n"}},
         {{"require: recursion", kept}, {"require: loops", "def sum_to"}});
}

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

TEST_F(Rules, C) {
  keys += "build: {C: [-DWEEK=3, -Wall, -Werror]}\n";
  folder.write("p/provided/given.h",
               "#define EACH(i) for (int i = 0; i < 3; ++i)\nextern int given;\nint even(int);\n");
  folder.write("p/provided/main.c",
               "#include \"given.h\"\nint given;\nint main() { while (even(2)) { } }\n");
  expect({{"p.c", R"(#include <stdio.h>
#include <conio.h>
#include <ctype.h>
#include <assert.h>
#include <sys/select.h>
#include "Given.H"
#include "lib/odd.h"
// #include <math.h>
#define SAY(x) do { printf("%d", x); } while (0)
#define FOREVER for (;;)
const int limit = 3; const int primes[] = {2, 3}; const char *names[] = {"a"};
const char *last = "a";
int count;
void words(fd_set *s) { static int n; puts("for(;;) words();"); FD_ZERO(s); SAY(limit + given); }
void lent(void) { EACH(i) { puts(names[primes[0]]); } }
void hidden(void) { FOREVER { count++; } }
void jumps(void) { again: last = "b"; goto again; }
#if WEEK != 3
void other(void) { while (1) { } }
#endif
int even(int n) { return n == 0 || odd(n - 1); }
int decoy(int n) { if (0) decoy(n); return 1; decoy(n); }
int abs(int n) { int qsort = n; return qsort; }
folded() { bool b = true; return abs(1) + strlen("abc") + isdigit('1'); }
void checks(int n) { assert(n); }
)"},
          {"lib/odd.h", "int odd(int);\n"},
          {"lib/odd.c", "int even(int);\nint odd(int n) { return n && even(n - 1); }\n"}},
         {{"forbid: loops, in: [words, lent, main, other]", kept},
          {"require: loops, in: lent", kept},
          {"require: loops, in: words", "void words"},
          {"forbid: loops", "void hidden"},
          {"forbid: goto", "goto again"},
          {"require: recursion", kept},
          {"forbid: recursion, in: odd", "int even"},
          {"require: recursion, in: decoy", "int decoy"},
          {"forbid: {calls: [abs, qsort, __assert_fail]}", kept},
          {"forbid: {calls: [strlen]}", "strlen"},
          {"forbid: {calls: [isdigit]}", "isdigit"},
          {"forbid: {calls: [assert]}", "assert(n)"},
          {"forbid: {calls: [printf]}", "SAY(limit"},
          {"forbid: {imports: [math.h, stddef.h, stdbool.h]}", kept},
          {"forbid: {imports: [<ctype.h>]}", "<ctype.h>"},
          {"forbid: {imports: [conio.h]}", "<conio.h>"},
          {"forbid: globals, in: [words, lent]", kept},
          {"forbid: globals, in: hidden", "int count"},
          {"forbid: globals", "*last"}});
}

TEST_F(Rules, Cpp) {
  expect(
      {{"p.cpp", R"(#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>
using namespace std;
constexpr int limit = 3;
const vector<int> primes{2, 3};
struct Counter { static int made; };
int Counter::made = 0;
template <typename T> class Stack {
  vector<T> items;
  struct Node { Node* next; int depth() { return next ? next->depth() : 0; } };
  int count(int n) { return n ? count(n - 1) : 0; }
 public:
  int size() { return items.size(); }
  int height() { return count(3); }
  void sort() { std::sort(items.begin(), items.end()); }
  void show() { for (auto& item : items) { } }
};
template <typename T> T power(T x, int n) { return n ? x * power(x, n - 1) : 1; }
int over(long) { return 0; }
int over(int n) { return over(long(n)); }
int lambda() { function<int(int)> f = [&](int n) { return n ? f(n - 1) : 0; }; return f(2); }
int later() { function<int(int)> f; f = [&](int n) { return f(n); }; return f(2); }
int passed() { auto f = [](auto self, int n) -> int { return self(self, n); }; return f(f, 2); }
struct Shape { virtual int area() { return 0; } };
struct Pair : Shape { Shape* a; int area() override { return a->area(); } };
struct Square : Shape { int area() override { return Shape::area(); } };
struct Link { Link* next; ~Link() { delete next; } };
namespace mine { void reverse(int) { } }
void own(Stack<int> s) { int max = s.size(); mine::reverse(max); }
void library(vector<int> v) {
  ranges::reverse(v);
  v.push_back(pow(2, 2));
}
void main() { own({}); }
)"}},
      {{"forbid: loops", "auto& item"},
       {"forbid: loops, in: [main, library, 'Stack::sort']", kept},
       {"forbid: recursion, in: [size, sort, over, 'Square::area']", kept},
       {"require: recursion, in: size", "int size()"},
       {"require: recursion", "void main"},
       {"require: recursion, in: [height, depth, power, lambda, later, passed, Pair, ~Link]", kept},
       {"forbid: recursion, in: power", "T power"},
       {"forbid: recursion, in: height", "int count"},
       {"forbid: recursion, in: lambda", "int lambda"},
       {"forbid: {calls: [max, reverse]}, in: own", kept},
       {"forbid: {calls: ['std::sort']}", "std::sort"},
       {"forbid: {calls: ['std::reverse']}", "ranges::reverse"},
       {"forbid: {calls: ['vector::push_back']}", "push_back"},
       {"forbid: {calls: [pow]}", "pow(2"},
       {"forbid: {imports: [math.h]}", "<cmath>"},
       {"forbid: {imports: [utility, string]}", kept},
       {"forbid: globals", "made"}});
}

TEST_F(Rules, CallsInTemplatesAreToldApartByClassAndArguments) {
  expect({{"p.cpp", R"(#include <algorithm>
#include <deque>
#include <memory>
template <class T> void reverse(std::deque<T>& a) { reverse(a.begin(), a.end()); }
using namespace std;
template <class T> void sort(deque<T>& a) { sort(a.begin(), a.end()); }
template <class T> void rotate(deque<T>& a, int n = 1) { if (n) rotate(a); }
template <class T> void fill(T a) { }
template <class T, class... More> void fill(T a, More... more) { fill(more...); }
template <class T> struct Node {
  Node<T>* next; unique_ptr<Node<T>> left; deque<Node<T>> children;
  int size() { int n = 0; for (auto p = next; p; p = p->next) ++n; return n; }
  int last() { return next->last(); }
  int depth() { return left->depth(); }
  int width() { return children[0].width(); }
  int twice() { return this->size() * 2; }
};
template <class T> struct Held { deque<T> d; int size() const { return d.size(); } };
template <class T> struct Far { deque<T>* d; int size() { return d->size(); } };
template <class T> struct Owned { shared_ptr<deque<T>> d; int size() { return d->size(); } };
template <class T> struct Named { using D = deque<T>; D d; int size() { return d.size(); } };
template <class T> struct Heir : deque<T> { int size() { return deque<T>::size(); } };
template <class T> struct Front { Node<T>* first; int size() { return first->size(); } };
template <class T> struct Box { int open() { return 0; } };
template <class T> struct Box<T*> { Box<T*>* in; int open() { return in->open(); } };
)"}},
         {{"require: recursion, in: Held.size", "struct Held"},
          {"require: recursion, in: Far.size", "struct Far"},
          {"require: recursion, in: Owned.size", "struct Owned"},
          {"require: recursion, in: Named.size", "struct Named"},
          {"require: recursion, in: Heir.size", "struct Heir"},
          {"require: recursion, in: Front.size", "struct Front"},
          {"require: recursion, in: sort", "void sort"},
          {"require: recursion, in: [last, depth, width, rotate, fill, open]", kept},
          {"forbid: recursion, in: last", "int last"},
          {"forbid: recursion, in: depth", "int depth"},
          {"forbid: recursion, in: reverse", kept},
          {"forbid: loops, in: twice", "p = next"},
          {"forbid: {calls: [sort]}", "void sort"},
          {"forbid: {calls: ['std::reverse']}", "void reverse"},
          {"forbid: {calls: ['deque::size']}", "struct Held"},
          {"forbid: {calls: [rotate, fill]}", kept}});
}

TEST_F(Rules, ATemplateIsReadAsTheTeachersMainIncludesIt) {
  keys += "build: {C++: [-std=c++23]}\n";
  folder.write("p/provided/main.cpp",
               "struct Node { Node* next; };\n#include \"list.h\"\n"
               "int main() { return List<int>().size(nullptr); }\n");
  const std::string list = "template <class T> struct List { int size(Node* n); };\n";
  const std::string size =
      "template <class T> int List<T>::size(Node* n) { return n ? 1 + size(n->next) : 0; }\n";
  const std::vector<Expected> recursive{{"require: recursion, in: List.size", kept},
                                        {"forbid: recursion", "1 + size"}};
  expect({{"list.cpp", size}, {"list.h", list + "#include \"list.cpp\"\n"}}, recursive);
  expect({{"list.cpp", "#include \"list.h\"\n" + size},
          {"list.h", "#ifndef L\n#define L\n" + list + "#include \"list.cpp\"\n#endif\n"}},
         recursive);
  expect({{"mine.cpp", size}, {"mine.hpp", list + "#include \"mine.cpp\"\n"}}, recursive);
}

TEST_F(Rules, WhatOnlyGccUnderstandsIsLeftToTheTeacherIfItMatters) {
  const SourceFile nested{"p.c",
                          "int main() {\n  int f(int n) { while (n) n--; return n; }\n"
                          "  return f(1);\n}\n"};
  EXPECT_THAT(breaches("  - {forbid: goto}\n", {nested}), testing::IsEmpty());
  EXPECT_THAT([&] { breaches("  - {require: loops}\n", {nested}); },
              testing::ThrowsMessage<DiagnosticError>(HasSubstr("could not be read")));
}

}  // namespace
}  // namespace grader::test
