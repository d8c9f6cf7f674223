#pragma once

#include <string>

#include "tests/support/cli.hpp"

namespace grader::test {

/// A teacher's problem `p`, worth 10 points, and a class that answers it.
class OwnProblem : public Cli {
 protected:
  void problem(const std::string& keys, const std::string& groups) const {
    folder.write("problems/p/problem.yaml", "title: P\npoints: 10\n" + keys);
    folder.write("problems/p/tests.yaml", "groups:\n" + groups);
  }

  void handIn(const std::string& student, const std::string& file, std::string_view source) const {
    folder.write("class/" + student + "/" + file, source);
  }

  /// `student verdict score` for each, on a line.
  static std::string outcomes(const json& results) {
    std::string text;
    for (const auto& student : results.at("students")) {
      const auto& grade = student.at("problems").at("p");
      text += student.at("id").get<std::string>() + " " + grade.at("verdict").get<std::string>() +
              " " + grade.at("score").dump() + "\n";
    }
    return text;
  }

  static std::string explanation(const json& results, const std::string& student) {
    return gradeIn(results, student, "p").at("counterexample").at("explanation").at("message");
  }
};

}  // namespace grader::test
