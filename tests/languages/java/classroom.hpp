#pragma once

#include <string>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/command.hpp"

namespace grader::test {

/// A class with one function problem, `sums`, graded in one run so that javac starts once.
class Classroom : public testing::Test {
 protected:
  /// `cases` has a line for each group of one case: a call, `=`, and its result.
  void setProblem(const std::string& settings, const std::string& cases) const;

  /// `int twice(int n)` for 1 to 4, and `int sum(int[] numbers)` twice.
  void setSums(const std::string& settings = "") const;

  void handIn(const std::string& student, const std::string& source,
              const std::string& file = "Sums.java") const;

  /// Hands in a class `Sums` with these members.
  void handInMembers(const std::string& student, const std::string& members) const;

  void grade();

  const nlohmann::json& gradeOf(const std::string& student) const;

  /// Which cases pass, such as `+-++++`, and then the verdict.
  std::string marksOf(const std::string& student) const;

  /// What the student is told, without their source.
  std::string feedbackOf(const std::string& student) const;

  void expectAllAccepted() const;

  Scratch home;
  nlohmann::json results;
};

constexpr const char* rightTwice = "static int twice(int n) { return 2 * n; }\n";
constexpr const char* rightSum =
    "static int sum(int[] a) { int s = 0; for (int n : a) s += n; return s; }\n";

}  // namespace grader::test
