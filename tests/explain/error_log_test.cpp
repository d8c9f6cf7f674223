#include "grader/explain/logs/error_log.hpp"

#include <optional>
#include <string>

#include <gtest/gtest.h>

namespace grader::test {
namespace {

std::string lineAndWords(const std::optional<LoggedError>& error) {
  return error ? std::to_string(error->line) + " " + error->words : "none";
}

TEST(ErrorLog, ACompilersFirstErrorIsFoundPastItsWarnings) {
  const auto first = [](const char* log, const char* file) {
    return lineAndWords(firstErrorIn(log, {file}));
  };
  EXPECT_EQ(first("./a.go:5:2: undefined: total\n./a.go:9:1: missing return", "a.go"),
            "5 undefined: total");
  EXPECT_EQ(first("warning: unused import\n --> a.rs:1:5\n\n"
                  "error[E0425]: cannot find value `n`\n --> a.rs:4:13\n",
                  "a.rs"),
            "4 error[E0425]: cannot find value `n`");
  EXPECT_EQ(first("a.pas(2,5) Note: Local variable not used\na.pas(7,3) Error: Illegal expression",
                  "a.pas"),
            "7 Error: Illegal expression");
  EXPECT_EQ(first("File \"a.ml\", line 3, characters 4-5:\nError: Unbound value x", "a.ml"),
            "3 Error: Unbound value x");
  EXPECT_EQ(first("PHP Parse error:  syntax error in /x/box/a.php on line 6", "a.php"),
            "6 PHP Parse error:  syntax error");
  EXPECT_EQ(first("\"my\" variable $n masks earlier declaration at a.pl line 2.\n"
                  "syntax error at a.pl line 4, near \"print\"",
                  "a.pl"),
            "4 syntax error, near \"print\"");
  EXPECT_EQ(first("ld: cannot find main", "a.go"), "none");
}

TEST(ErrorLog, ARunEndsAtTheInnermostLineOfTheStudents) {
  const auto fatal = [](const char* log, const char* file) {
    return lineAndWords(fatalErrorIn(log, {file}));
  };
  EXPECT_EQ(fatal("/usr/lib/ruby/set.rb:90:in `add': frozen set (FrozenError)\n"
                  "\tfrom ../box/set.rb:4:in `f'\nlua: ../box/set.rb:8: it went wrong",
                  "set.rb"),
            "8 it went wrong");
  EXPECT_EQ(fatal("panic: index out of range\n\ngoroutine 1 [running]:\nmain.f()\n"
                  "\t/x/box/a.go:5 +0x1d\nmain.main()\n\t/x/box/a.go:9 +0x2a",
                  "a.go"),
            "5 panic: index out of range");
  EXPECT_EQ(fatal("thread 'main' panicked at a.rs:3:5:\nattempt to divide by zero", "a.rs"),
            "3 attempt to divide by zero");
  EXPECT_EQ(fatal("Traceback (most recent call last):\n  File \"a.py\", line 9, in <module>\n"
                  "  File \"a.py\", line 2, in f\nKeyError: 1",
                  "a.py"),
            "2 KeyError: 1");
  EXPECT_EQ(fatal("data.rb:3: this is another file", "a.rb"), "none");
  EXPECT_EQ(fatal("a.rb:3: warning: found = in a condition", "a.rb"), "none");
}

}  // namespace
}  // namespace grader::test
