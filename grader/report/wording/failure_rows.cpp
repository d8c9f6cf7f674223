#include "grader/report/wording/failure_rows.hpp"

#include "grader/base/text/strings.hpp"
#include "grader/kinds/table.hpp"

namespace grader {
namespace {

/// Which of the things that a case looks at is shown, unless it is the usual one.
std::string checkedPart(const FailedCase& failure, const Wording& say) {
  const std::string_view check = failure.check;
  const auto detail = check.substr(std::min(check.find(' ') + 1, check.size()));
  if (check.starts_with(fileCheckPrefix)) {
    return say("the file {}", detail);
  }
  if (check.starts_with(replyCheckPrefix)) {
    return detail == "0" ? say("what is printed before any input")
                         : say("what is printed after input number {}", detail);
  }
  if (check == exitCodeCheck) {
    return say("the exit code");
  }
  if (check == thrownCheck) {
    return say("what is thrown");
  }
  return check == stderrCheck ? stderrCheck : "";
}

/// Whether `got` is what was printed before a crash or a limit.
bool isUnfinished(const FailedCase& failure) {
  return failure.verdict != Verdict::WrongAnswer && !failure.got.empty() &&
         (failure.check.empty() || failure.check == stdoutCheck);
}

std::string expectedLabel(const FailedCase& failure, const Wording& say) {
  if (failure.match == nameOf(Match::Contains)) {
    return say("must contain");
  }
  return failure.match == nameOf(Match::Pattern) ? say("must match") : say("expected");
}

}  // namespace

std::vector<FailureRow> rowsOf(const FailedCase& failure, const ProblemSummary& problem,
                               const Wording& say) {
  using Role = FailureRow::Role;
  const auto empty = say("(empty)");
  const bool isTest = failure.check == testCheck;
  std::vector<FailureRow> rows;
  if (!failure.name.empty()) {
    rows.push_back(
        {Role::Name, isTest ? say("test") : say("case"), say.about(problem, failure.name)});
  }
  if (isTest && failure.expected.empty() && failure.got.empty()) {
    return rows;
  }
  if (!failure.command.empty()) {
    rows.push_back({Role::Command, say("command"), failure.command});
  }
  if (!isTest && (failure.command.empty() || !failure.input.empty())) {
    rows.push_back({Role::Input, say(kindNamed(problem.kind)->inputWord()), failure.input, empty});
  }
  if (auto part = checkedPart(failure, say); !part.empty()) {
    rows.push_back({Role::Name, say("looking at"), std::move(part)});
  }
  rows.push_back({Role::Expected, expectedLabel(failure, say), failure.expected, empty});
  rows.push_back({Role::Got, isUnfinished(failure) ? say("printed so far") : say("got"),
                  failure.got,
                  failure.verdict == Verdict::WrongAnswer
                      ? empty
                      : say("no answer ({})", say(nameOf(failure.verdict)))});
  for (auto& row : rows) {
    row.text = failure.check == exitCodeCheck && row.role == Role::Expected ? say.relayed(row.text)
                                                                            : say.quoted(row.text);
  }
  return rows;
}

bool isComparable(const FailedCase& failure) {
  return failure.match.empty() && failure.check != thrownCheck;
}

std::string failureHeading(const FailedCase& failure, const Wording& say) {
  return failure.check.empty() ? say("Smallest failing case found") : say("A failing example");
}

}  // namespace grader
