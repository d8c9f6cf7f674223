#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/command.hpp"

namespace grader::test {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// Runs the grader in a folder of its own.
class Cli : public testing::Test {
 protected:
  /// Fails the test unless the grader exits with `code`.
  Finished grader(int code, const std::vector<std::string>& arguments) const {
    auto finished = runGrader(arguments, folder);
    EXPECT_EQ(finished.code, code) << testing::PrintToString(arguments) << "\n" << finished;
    return finished;
  }

  /// The results of grading the folder `class`. Explaining would take as long again, so a test has
  /// to ask for it.
  json gradeClass(std::vector<std::string> options = {}, int code = 0) const {
    if (std::ranges::count(options, "--explain") == 0) {
      options.insert(options.end(), {"--explain", "none"});
    }
    options.insert(options.begin(), {"grade", "class"});
    grader(code, options);
    return json::parse(folder.read("reports/results.json"));
  }

  void copyProblem(const std::string& id) const {
    folder.copy(inRepository("problems/" + id), "problems/" + id);
  }

  Scratch folder;
};

inline const json& studentIn(const json& results, const std::string& id) {
  for (const auto& student : results.at("students")) {
    if (student.at("id") == id) {
      return student;
    }
  }
  throw std::out_of_range("no student " + id);
}

inline const json& gradeIn(const json& results, const std::string& student,
                           const std::string& problem) {
  return studentIn(results, student).at("problems").at(problem);
}

}  // namespace grader::test
