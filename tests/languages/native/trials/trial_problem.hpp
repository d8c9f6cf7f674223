#pragma once

#include <string>

#include "tests/support/own_problem.hpp"

namespace grader::test {

class TrialProblem : public OwnProblem {
 protected:
  /// `student passed` for each, on a line.
  static std::string passes(const json& results) {
    std::string text;
    for (const auto& student : results.at("students")) {
      text += student.at("id").get<std::string>() + " " +
              std::to_string(student.at("problems").at("p").value("passed", 0)) + "\n";
    }
    return text;
  }

  /// All that the results say of what went wrong for a student.
  static std::string faults(const json& results, const std::string& student) {
    auto grade = gradeIn(results, student, "p");
    grade.erase("sources");
    return grade.dump();
  }

  /// `file:line`, of the failure that is shown first.
  static std::string place(const json& results, const std::string& student) {
    const auto& said = gradeIn(results, student, "p").at("counterexample").at("explanation");
    return said.value("file", "") + ":" + std::to_string(said.value("line", 0));
  }
};

}  // namespace grader::test
