#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>

#include "grader/languages/rules/breaches.hpp"
#include "grader/languages/table.hpp"
#include "grader/problems/problem_file.hpp"
#include "tests/support/scratch.hpp"

namespace grader::test {

class Rules : public testing::Test {
 protected:
  /// A rule, and part of the line that breaks it.
  struct Expected {
    std::string rule;
    std::string line;
  };
  const std::string kept;

  Problem load(const std::string& rules) const {
    folder.write("p/problem.yaml", "title: P\npoints: 10\n" + keys + "rules:\n" + rules);
    return loadProblem(folder.path() / "p", {});
  }

  std::vector<BrokenRule> breaches(const std::string& rules, std::vector<SourceFile> files) {
    const auto language = std::ranges::find_if(
        languages, [&](const Language& one) { return one.compiles(files.front().name); });
    return findBreaches(load(rules), {std::move(files), &*language}, toolchain);
  }

  void expect(std::vector<SourceFile> files, const std::vector<Expected>& expected) {
    std::string rules;
    for (const auto& one : expected) {
      rules += "  - {" + one.rule + "}\n";
    }
    const auto broken = breaches(rules, std::move(files));
    for (std::size_t i = 0; i < expected.size(); ++i) {
      const auto found = std::ranges::find(broken, i, &BrokenRule::index);
      if (found == broken.end()) {
        EXPECT_EQ(expected[i].line, kept) << expected[i].rule;
      } else {
        EXPECT_NE(expected[i].line, kept) << expected[i].rule << "\n" << describe(found->breach);
        EXPECT_THAT(found->breach.place.sourceLine, testing::HasSubstr(expected[i].line))
            << expected[i].rule;
      }
    }
  }

  std::string refusal(const std::string& rules) const {
    try {
      load(rules);
    } catch (const InputError& error) {
      return std::to_string(error.diagnostic().place.line) + " " +
             error.diagnostic().message.text();
    }
    return "";
  }

  Scratch folder;
  std::string keys = "kind: program\n";
  std::vector<Language> languages = builtinLanguages();
  sandbox::Sandbox sandbox{sandbox::Settings()};
  Toolchain toolchain{sandbox};
};

}  // namespace grader::test
