#include <gmock/gmock.h>

#include "tests/languages/rules/rules_fixture.hpp"

namespace grader::test {
namespace {

using testing::HasSubstr;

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
