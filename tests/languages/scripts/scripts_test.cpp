#include "tests/support/own_problem.hpp"

namespace grader::test {
namespace {

class Scripts : public OwnProblem {
 protected:
  void SetUp() override {
    problem("kind: program\n", "  - {name: g, cases: [{input: '4', expect: '8'}]}\n");
  }
};

TEST_F(Scripts, AreGradedWithTheirModulesAndThoseProvided) {
  folder.write("problems/p/provided/given.js", "exports.factor = 2;\n");
  handIn("js", "p.js",
         "const {read} = require('./lib/io');\nconsole.log(read() * require('./given').factor);");
  handIn("js", "lib/io.js", "exports.read = () => require('fs').readFileSync(0, 'utf8');");
  handIn("js", "given.js", "exports.factor = 3;\n");
  handIn("js-module", "p.js", "import fs from 'fs';\nconsole.log(2 * fs.readFileSync(0, 'utf8'));");
  handIn("js-syntax", "p.js", "console.log(8");
  handIn("js-package", "p.js", "console.log(2 * require('prompt-sync')()());");
  handIn("perl", "src/p.pl", "use Twice;\nprint Twice::of(scalar <STDIN>);\n");
  handIn("perl", "src/Twice.pm", "package Twice;\nsub of { 2 * shift }\n1;\n");
  handIn("perl-flags", "p.pl", "#!perl -p\r\n$_*=2");
  handIn("perl-syntax", "p.pl", "print (8;");
  handIn("perl-package", "p.pl", "use No::Such;\n");
  handIn("ruby", "main.rb", "require './twice'\nputs twice(gets.to_i)\n");
  handIn("ruby", "twice.rb", "def twice(n) = 2 * n\n");
  handIn("ruby-text", "p.txt", "puts 2 * gets.to_i\n");
  handIn("ruby-raises", "p.rb", "puts 8\nraise 'no'\n");
  handIn("ruby-package", "p.rb", "require 'no_such'\n");
  const auto results = gradeClass({}, 3);
  EXPECT_EQ(outcomes(results), R"(js accepted 10
js-module accepted 10
js-package not-graded null
js-syntax compile-error 0
perl accepted 10
perl-flags accepted 10
perl-package not-graded null
perl-syntax compile-error 0
ruby accepted 10
ruby-package not-graded null
ruby-raises runtime-error 0
ruby-text accepted 10
)");
  EXPECT_THAT(gradeIn(results, "js-package", "p").dump(), HasSubstr("needs prompt-sync"));
}

TEST_F(Scripts, ThatToolsWroteAreNoRivalsOfAProgram) {
  folder.copy(folder / "problems/p", "problems/other");
  handIn("ada", "p/main.py", "print(2 * int(input()))\n");
  handIn("ada", "p/target/site/menu.js", "function open(input) {}\n");
  handIn("ada", "doc/search.js", "function read(input) {}\n");
  const auto results = gradeClass();
  EXPECT_EQ(gradeIn(results, "ada", "p").at("verdict"), "accepted");
  EXPECT_EQ(gradeIn(results, "ada", "other").at("verdict"), "missing");
}

TEST_F(Scripts, GiveWayToATeachersOwnLanguages) {
  folder.write("problems/languages.yaml", R"(
Node: {extensions: [.js], run: [echo, "8"]}
Prolog: {extensions: [pl], run: [echo, "8"]}
Ruby: {extensions: [.rb], run: [echo, "8"]}
)");
  for (const std::string extension : {"js", "pl", "rb"}) {
    handIn(extension, "p." + extension, "not ( a program");
  }
  const auto results = gradeClass();
  EXPECT_EQ(outcomes(results), "js accepted 10\npl accepted 10\nrb accepted 10\n");
  EXPECT_EQ(gradeIn(results, "pl", "p").at("language"), "Prolog");
}

}  // namespace
}  // namespace grader::test
