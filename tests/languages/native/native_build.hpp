#pragma once

#include <gmock/gmock.h>

#include "grader/languages/outcomes.hpp"
#include "grader/languages/table.hpp"
#include "grader/languages/toolchain.hpp"

namespace grader::test {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;
using Files = std::vector<SourceFile>;

class NativeBuild : public testing::Test {
 protected:
  /// What the program prints for `input`, or else why there is none.
  std::string run(const Files& files, const Files& spare = {}, const std::string& input = "") {
    const auto& language = languages.at(extensionOf(files.front().name) == ".c" ? 0 : 1);
    solution = {.files = files, .language = &language, .spare = spare};
    try {
      built = toolchain.build(problem, solution, language);
    } catch (const CompileError& error) {
      return "compile error: " + error.diagnostic().log;
    } catch (const DiagnosticError& error) {
      return "not graded: " + error.diagnostic().message.text();
    }
    const auto outcome = sandbox::Box(sandbox, built.files)
                             .run({.command = built.command,
                                   .input = input,
                                   .quota = quotaFor(problem.limits, language)});
    const bool ended = outcome.ending == sandbox::Ending::Exited;
    return ended && (outcome.code == 0 || built.exitCodeIsChance) ? outcome.out : "fails";
  }

  std::vector<std::string> warnings() const {
    std::vector<std::string> texts;
    texts.reserve(built.warnings.size());
    for (const auto& [message, place, log] : built.warnings) {
      texts.push_back(place.file + ":" + std::to_string(place.line) + " " + message.text());
    }
    return texts;
  }

  std::vector<Language> languages = builtinLanguages();
  Problem problem{.id = "p"};
  sandbox::Sandbox sandbox{sandbox::Settings()};
  Toolchain toolchain{sandbox};
  Solution solution;
  Executable built;
};

}  // namespace grader::test
