#include "grader/kinds/program/entries/audition.hpp"

#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "grader/base/text/strings.hpp"
#include "grader/kinds/caller_marks.hpp"

namespace grader::entries {
namespace {

/// No two of them that are neighbours here are neighbours when sorted.
std::string allRollsScrambled() {
  std::vector<std::string> rolls;
  for (int high = 1; high <= 6; ++high) {
    for (int middle = 1; middle <= high; ++middle) {
      for (int low = 1; low <= middle; ++low) {
        rolls.push_back(fmt::format("{}{}{}", high, middle, low));
      }
    }
  }
  constexpr std::size_t stride = 25;
  std::vector<std::string> scrambled;
  scrambled.reserve(rolls.size());
  for (std::size_t i = 0; i < rolls.size(); ++i) {
    scrambled.push_back(rolls[i * stride % rolls.size()]);
  }
  return joined(scrambled, " ");
}

bool ranOutOfTime(const Attempt& attempt) {
  return attempt.fault && attempt.fault->verdict == Verdict::TimeLimit;
}

}  // namespace

Audition::Audition(const Problem& problem, const Solution& solution, sandbox::Sandbox& sandbox)
    : sandbox_(sandbox), text_(*problem.notation(), solution.options), retries_(!solution.probe) {
  const auto inStudentsOrder = [&](const std::string& rolls) {
    return text_.read(problem.notation()->write(rolls, solution.options)).value();
  };
  const auto all = allRollsScrambled();
  rolls_ = inStudentsOrder(all);
  sorted_ = inStudentsOrder(problem.builtin->answer(all));
}

Attempt Audition::attempt(const Way& way) {
  auto made = way.start(*way.program, rolls_);
  if (ranOutOfTime(made) && timeOuts_ == 0 && retries_) {  // Other jobs may have slowed it down.
    sandbox_.alone([&] { made = way.start(*way.program, rolls_); });
  }
  timeOuts_ += static_cast<int>(ranOutOfTime(made));
  return made;
}

void Audition::consider(const Way& way, const Attempt& attempt) {
  const int merit = attempt.fault ? 0 : meritOf(markedPart(printedIn(attempt), way.part));
  if (merit > bestMerit_) {
    bestMerit_ = merit;
    best_ = way;
  }
}

/// Mostly the number of rolls that have the right neighbour, on either side.
int Audition::meritOf(std::string_view answer) const {
  const auto read = text_.read(answer).value_or("");
  if (read == sorted_) {
    return perfect;
  }
  const auto rolls = words(read);
  int merit = static_cast<int>(!rolls.empty());
  for (std::size_t i = 1; i < std::min(rolls.size(), words(sorted_).size()); ++i) {
    merit += static_cast<int>(contains(sorted_, fmt::format("{} {}", rolls[i - 1], rolls[i])) ||
                              contains(sorted_, fmt::format("{} {}", rolls[i], rolls[i - 1])));
  }
  return merit;
}

}  // namespace grader::entries
