#include "grader/run/examples.hpp"

#include <cstddef>
#include <string>
#include <utility>

#include "grader/base/text/printable.hpp"
#include "grader/run/shell_lines.hpp"

namespace grader {
namespace {

constexpr std::size_t mostExamples = 5;
constexpr std::size_t longestExample = 1500;

/// Whether its answer can stand under "expected" with nothing more said.
bool hasPlainAnswer(const Case& test) {
  if (test.checks.empty() || (test.scenario && test.scenario->isDialogue)) {
    return false;
  }
  const auto& check = test.checks.at(answerIndex(test.checks));
  return test.isPlain || (check.name == stdoutCheck &&
                          (check.match == Match::Compared || check.match == Match::Equal));
}

Example exampleOf(const Case& test, const Problem& problem, const Options& options) {
  const auto written = [&](const std::string& text) {
    const auto* notation = problem.notation();
    return excerpt(notation != nullptr && test.isPlain ? notation->write(text, options) : text);
  };
  const bool keepsEveryByte = problem.comparison.mode == Comparison::Mode::ByteForByte;
  const bool needsCommand =
      test.scenario && (!test.scenario->arguments.empty() || !test.scenario->files.empty());
  return {written(test.input), written(test.expected()), excerpt(test.name),
          needsCommand ? shellLines(test, {"./program"}, keepsEveryByte) : ""};
}

}  // namespace

std::vector<Example> examplesOf(const CheckedSuite& suite, const Options& options) {
  std::vector<Example> examples;
  for (const auto& group : suite.groups()) {
    for (const auto& test : group.cases) {
      if (!group.visible || examples.size() == mostExamples) {
        break;
      }
      if (!hasPlainAnswer(test)) {
        continue;
      }
      auto example = exampleOf(test, suite.problem(), options);
      if (example.input.size() + example.expected.size() + example.command.size() <=
          longestExample) {
        examples.push_back(std::move(example));
      }
    }
  }
  return examples;
}

std::vector<Example> examplesInOwnFormat(const CheckedSuite& suite, const Options& options) {
  const auto& problem = suite.problem();
  const bool isUsual = problem.notation() == nullptr || options == problem.completeOptions({});
  return isUsual ? std::vector<Example>() : examplesOf(suite, options);
}

}  // namespace grader
