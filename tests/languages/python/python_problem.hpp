#pragma once

#include <string>

#include "tests/support/own_problem.hpp"

namespace grader::test {

class PythonProblem : public OwnProblem {
 protected:
  void provide(const std::string& name, std::string_view text) const {
    folder.write("problems/p/provided/" + name, text);
  }

  /// `student: group verdict, group verdict` for each, on a line, for the cases that failed.
  static std::string failures(const json& results) {
    std::string text;
    for (const auto& student : results.at("students")) {
      const auto& grade = student.at("problems").at("p");
      std::string failed;
      for (const auto& one : grade.value("failures", json::array())) {
        const auto group = one.at("group").get<std::string>();
        failed += (failed.empty() ? "" : ", ") + group.substr(group.rfind(':') + 1) + " " +
                  one.at("verdict").get<std::string>();
      }
      text += student.at("id").get<std::string>() + ": " +
              (failed.empty() ? grade.at("verdict").get<std::string>() : failed) + "\n";
    }
    return text;
  }

  static const json& firstFailure(const json& results, const std::string& student) {
    return gradeIn(results, student, "p").at("counterexample");
  }

  /// `file:line`.
  static std::string placeOfFailure(const json& results, const std::string& student) {
    const auto& why = firstFailure(results, student).at("explanation");
    return why.value("file", "") + ":" + std::to_string(why.value("line", 0));
  }
};

}  // namespace grader::test
