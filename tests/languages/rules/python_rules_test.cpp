#include <gmock/gmock.h>

#include "tests/languages/rules/rules_fixture.hpp"

namespace grader::test {
namespace {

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

}  // namespace
}  // namespace grader::test
