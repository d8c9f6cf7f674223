// The usual ways of asking for a line in each language, from source to verdict.

#include "tests/sandbox/contained.hpp"
#include "tests/support/own_problem.hpp"

namespace grader::sandbox {
namespace {

struct Asker {
  const char* student;
  const char* file;
  const char* source;
};

/// Each asks for a side until it is positive, and prints its square. None flushes.
constexpr std::array askers{
    Asker{"c-fgets", "p.c", R"(#include <stdio.h>
#include <stdlib.h>
int main(void) {
  char line[9];
  do { printf("Side: "); fgets(line, 9, stdin); } while (atoi(line) < 1);
  printf("%d\n", atoi(line) * atoi(line));
})"},
    Asker{"c-scanf", "p.c", R"(#include <stdio.h>
int main(void) {
  int n = 1;
  do { printf("Side: "); scanf("%d", &n); } while (n < 1);
  printf("%d\n", n * n);
})"},
    Asker{"cpp", "p.cpp", R"(#include <iostream>
int main() {
  int n = 1;
  do { std::cout << "Side: "; std::cin >> n; } while (n < 1);
  std::cout << n * n << '\n';
})"},
    Asker{"java-console", "P.java", R"(class P { public static void main(String[] a) {
  int n;
  do { n = Integer.parseInt(System.console().readLine("Side: ")); } while (n < 1);
  System.out.println(n * n);
} })"},
    Asker{"java-reader", "P.java", R"(import java.io.*;
class P { public static void main(String[] a) throws IOException {
  BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
  int n;
  do { System.out.print("Side: "); n = Integer.parseInt(in.readLine()); } while (n < 1);
  System.out.println(n * n);
} })"},
    Asker{"java-scanners", "P.java", R"(class P { public static void main(String[] a) {
  int n;
  do { System.out.print("Side: "); n = new java.util.Scanner(System.in).nextInt(); } while (n < 1);
  System.out.println(n * n);
} })"},
    Asker{"node-readline", "p.js", R"(
const lines = require('readline').createInterface({input: process.stdin, output: process.stdout});
const ask = () => lines.question('Side: ', n => n < 1 ? ask() : (console.log(n * n), lines.close()));
ask();)"},
    Asker{"node-sync", "p.js", R"(const line = Buffer.alloc(9);
let n;
do {
  process.stdout.write('Side: ');
  n = Number(line.toString('utf8', 0, require('fs').readSync(process.stdin.fd, line)));
} while (n < 1);
console.log(n * n);)"},
    Asker{"perl", "p.pl",
          R"(do { print "Side: "; $n = <STDIN> } while $n < 1; print $n * $n, "\n")"},
    Asker{"python", "p.py", "while (n := int(input('Side: '))) < 1: pass\nprint(n * n)\n"},
    Asker{"ruby", "p.rb", "begin print 'Side: '; n = gets.to_i end while n < 1\nputs n * n\n"}};

class Keyboard : public test::OwnProblem, public testing::WithParamInterface<Isolation> {};

TEST_P(Keyboard, EachLanguageIsSeenToWaitAfterItsPrompt) {
  if (const auto trouble = Sandbox({}).trouble(GetParam())) {
    GTEST_SKIP() << trouble->message.text();
  }
  problem("kind: program\nprompts: ignore\n", R"(
  - name: all
    cases:
      - {input: "-1\n3", expect: "9"}
      - dialogue:
          - expect: "Side:"
          - send: "-1"
          - expect: "Side:"
          - send: "3"
          - expect: "9"
)");
  std::string expected;
  for (const auto& [student, file, source] : askers) {
    handIn(student, file, source);
    expected += std::string(student) + " accepted 10\n";
  }
  EXPECT_EQ(outcomes(gradeClass({"--sandbox", std::string(nameOf(GetParam()))})), expected);
}

INSTANTIATE_TEST_SUITE_P(Both, Keyboard,
                         testing::Values(Isolation::Bubblewrap, Isolation::Landlock),
                         UnderEachIsolation::nameIn);

}  // namespace
}  // namespace grader::sandbox
