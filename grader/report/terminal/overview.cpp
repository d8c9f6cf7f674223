#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/report/summary/findings.hpp"
#include "grader/report/summary/problem_digest.hpp"
#include "grader/report/terminal/terminal.hpp"
#include "grader/report/wording/remarks.hpp"

namespace grader {
namespace {

constexpr std::size_t longestPastedCase = 1000;

template <typename Item>
std::span<const Item> firstOf(const std::vector<Item>& items, std::size_t most) {
  return std::span(items).first(std::min(most, items.size()));
}

std::string inBrief(std::string_view text) {
  constexpr std::size_t longest = 30;
  const auto letters = toCodePoints(replaced(trimmed(text), "\n", " "));
  return toUtf8(letters.substr(0, longest)) + (letters.size() > longest ? "…" : "");
}

std::string mistakeLine(const SharedMistake& mistake, const ProblemSummary& problem,
                        const Wording& say) {
  const auto& hint = say.about(problem, mistake.hint);
  const auto* failure = mistake.smallest;
  if (hint.empty() && mistake.repaired != nullptr) {
    return editsRemark(*mistake.repaired, say);
  }
  if (!hint.empty() || failure == nullptr) {
    return hint;
  }
  if (failure->verdict != Verdict::WrongAnswer || !failure->check.empty() ||
      inBrief(failure->got) == inBrief(failure->expected)) {
    return say("{} on '{}'", say(nameOf(failure->verdict)), inBrief(failure->label()));
  }
  return say("'{}' gives '{}', not '{}'", inBrief(failure->input), inBrief(failure->got),
             inBrief(failure->expected));
}

void addRankingRows(std::vector<TableRow>& rows, const Ranking& ranking,
                    const ProblemSummary& problem, const Wording& say) {
  if (ranking.measure == Measure::Bytes) {
    for (const auto& [student, amount, place] : firstOf(ranking.solutions, 5)) {
      rows.push_back({{say("{} bytes", amount), Tone::Good, true},
                      {fmt::format("{}. {} ({})", place, say.quoted(displayName(*student)),
                                   student->problems.at(problem.id).evidence.language)}});
    }
    return;
  }
  std::vector<std::string> best;
  for (const auto& [student, amount, place] : firstOf(ranking.solutions, 3)) {
    best.push_back(fmt::format("{} ({})", say.quoted(displayName(*student)), amount));
  }
  const auto label = ranking.measure == Measure::Rules ? say("fewest rules") : say("fewest steps");
  rows.push_back({{label, Tone::Good, true}, {joined(best)}});
}

std::string someIds(const Students& students, const Wording& say) {
  std::vector<std::string> ids;
  for (const auto* student : firstOf(students, 10)) {
    ids.push_back(printable(student->id));
  }
  const auto more = students.size() - ids.size();
  return more > 0 ? say("{} and {} more", joined(ids), more) : joined(ids);
}

std::string lateList(const Results& results, const Wording& say) {
  Students late;
  for (const auto& student : results.students) {
    if (student.receipt.isLate) {
      late.push_back(&student);
    }
  }
  return late.empty() ? "" : say("handed in late: {}", someIds(late, say)) + "\n";
}

}  // namespace

std::string problemsOverview(const Results& results, const Palette& palette) {
  const Wording say(results.presentation.language);
  std::string text;
  for (const auto& problem : results.problems) {
    std::vector<TableRow> rows;
    const auto mistakes = sharedMistakes(results, problem);
    for (const auto& mistake : firstOf(mistakes, 3)) {
      rows.push_back({{say("{} student|{} students", mistake.students.size()), Tone::Partial, true},
                      {mistakeLine(mistake, problem, say)}});
    }
    for (const auto& ranking : rankings(results, problem)) {
      addRankingRows(rows, ranking, problem, say);
    }
    if (!rows.empty()) {
      const auto counts = tally(results, problem);
      text += fmt::format("\n{}: {}\n{}", palette(Tone::Strong, printable(problem.id)),
                          say("{} of {} accepted", counts.accepted, counts.handedIn),
                          layOut(rows, palette, "  "));
    }
  }
  return text;
}

std::string attentionList(const Results& results) {
  const Wording say(results.presentation.language);
  std::string text;
  const auto warn = [&](const std::string& what) { text += say("warning: {}", what) + "\n"; };
  for (const auto& warning : classWarnings(results)) {
    warn(describe(say.translated(warning)));
  }
  for (const auto& file : results.unmatched) {
    warn(printable(file) + " " + say("belongs to no student"));
  }
  for (const auto& student : results.students) {
    const auto who = printable(student.id) + ": ";
    for (const auto& warning : student.warnings) {
      warn(who + describe(say.translated(warning)));
    }
    for (const auto& file : student.unmatched) {
      warn(who + printable(file) + " " + say("matches no problem"));
    }
  }
  for (const auto& problem : results.problems) {
    for (const auto& missed : problem.casesToAdd) {
      warn(say("{}: the suite lacks '{}', which would cost marks to {}", printable(problem.id),
               printable(inBrief(missed.input)),
               someIds(studentsAmong(results, missed.students), say)));
      // Indented as a case is in tests.yaml.
      text += "      " +
              (missed.yaml.size() <= longestPastedCase
                   ? printable(missed.yaml)
                   : say("It is too long to show here: see the problem's page.")) +
              "\n";
    }
  }
  text += lateList(results, say);
  for (const auto& problem : results.problems) {
    if (const auto waiting = tally(results, problem).toMark; !waiting.empty()) {
      text += say("to mark: the rubric of {} for {}; use `grader serve`, or adjustments.yaml",
                  printable(problem.id), someIds(waiting, say)) +
              "\n";
    }
  }
  for (const auto& [problem, reason, students] : ungraded(results)) {
    text += say("not graded: {}, {}: {}", someIds(students, say), printable(problem->id),
                reason != nullptr ? describe(say.translated(*reason)) : "");
    text += '\n';
  }
  return text;
}

}  // namespace grader
