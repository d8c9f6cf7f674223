#pragma once

#include <string>

#include "tests/support/own_problem.hpp"

namespace grader::test {

class JavaCoursework : public OwnProblem {
 protected:
  void teachers(const std::string& file, std::string_view text) const {
    folder.write("problems/p/" + file, text);
  }

  /// A line for each student: the groups that they fail, or the verdict if no case passes.
  static std::string failures(const json& results) {
    std::string text;
    for (const auto& student : results.at("students")) {
      const auto& grade = student.at("problems").at("p");
      const std::string verdict = grade.at("verdict");
      text += student.at("id").get<std::string>() + ":";
      if (grade.at("passed") == 0) {
        text += " " + verdict + "\n";
        continue;
      }
      for (const auto& group : grade.at("groups")) {
        text += group.at("passed") == 0 ? " " + group.at("name").get<std::string>() : "";
      }
      text += "\n";
    }
    return text;
  }

  /// What the student is told, without their source.
  static std::string feedback(const json& results, const std::string& student) {
    auto grade = gradeIn(results, student, "p");
    grade.erase("sources");
    return grade.dump();
  }
};

}  // namespace grader::test
