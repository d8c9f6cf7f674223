
#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/kinds/table.hpp"
#include "grader/report/summary/difference.hpp"
#include "grader/report/summary/disclosure.hpp"
#include "grader/report/summary/findings.hpp"
#include "grader/report/terminal/terminal.hpp"
#include "grader/report/wording/failure_rows.hpp"
#include "grader/report/wording/mark_remarks.hpp"
#include "grader/report/wording/remarks.hpp"

namespace grader {
namespace {

constexpr std::size_t mostValueLines = 20;
constexpr std::size_t mostLinesAboveDiff = 8;

std::string headline(const ProblemSummary& problem, const Grade& grade, const Palette& palette,
                     const Wording& say) {
  const auto tone = grade.verdict == Verdict::Accepted ? Tone::Good : toneOf(grade, problem);
  auto text =
      fmt::format("{}: {}", printable(problem.id), palette(tone, say(nameOf(grade.verdict))));
  if (const auto points = pointsRemark(grade, problem, say); !points.empty()) {
    text += ", " + points;
  }
  if (!grade.evidence.groups.empty()) {
    text += " (" + say("{} of {} cases pass", grade.evidence.passed, grade.evidence.total) + ")";
  }
  return text + "\n";
}

std::string groupTable(const ProblemSummary& problem, const Grade& grade, const Palette& palette,
                       const Wording& say) {
  std::vector<TableRow> rows;
  for (std::size_t i = 0; i < grade.evidence.groups.size(); ++i) {
    const auto& group = grade.evidence.groups[i];
    const auto points = problem.groups.at(i).points;
    rows.push_back({group.passed == group.total ? Cell{"✓", Tone::Good} : Cell{"✗", Tone::Bad},
                    {say.about(problem, group.name)},
                    {fmt::format("{}/{}", group.passed, group.total), Tone::Plain, true},
                    {say("{} of {}", say.number(grade.groupScores.at(i)), say.number(points)),
                     Tone::Faint, true},
                    {group.notRun > 0 ? say("{} not run", group.notRun) : ""}});
  }
  return layOut(rows, palette, "  ");
}

/// Carets under the part of a one-line answer that differs; empty if they would not help.
std::string caretsUnder(std::string_view got, std::string_view expected) {
  constexpr std::size_t longestLine = 100;
  const auto stretches = differences(got, expected);
  if (stretches.size() < 2 || got.size() > longestLine || contains(got, "\n")) {
    return "";
  }
  std::string carets;
  for (const auto& [text, differs] : stretches) {
    const auto width = displayWidth(printable(replaced(text, "\t", " ")));
    carets.append(std::max<std::size_t>(width, differs ? 1 : 0), differs ? '^' : ' ');
  }
  return std::string(trimmedEnd(carets));
}

Tone toneOfRow(FailureRow::Role role) {
  if (role == FailureRow::Role::Expected) {
    return Tone::Good;
  }
  return role == FailureRow::Role::Got ? Tone::Bad : Tone::Strong;
}

/// A text that was cut before it was stored has more lines than are known.
std::string linesLeftOut(std::span<const std::string_view> rest, const Wording& say) {
  return contains(rest.back(), "… [") ? "…"
                                      : say("… and {} more line|… and {} more lines", rest.size());
}

}  // namespace

std::string failureText(const FailedCase& failure, const ProblemSummary& problem,
                        const Palette& palette, const Wording& say) {
  const auto kind = kindNamed(problem.kind);
  std::vector<TableRow> rows;
  for (const auto& [role, label, text, absence] : rowsOf(failure, problem, say)) {
    using Role = FailureRow::Role;
    const auto tone = toneOfRow(role);
    if (text.empty()) {
      rows.push_back({{label}, {absence, absence == say("(empty)") ? Tone::Faint : tone}});
    }
    const auto all = lines(text);
    const auto most = role > Role::Input && failure.passage ? mostLinesAboveDiff : mostValueLines;
    const auto first = rows.size();
    for (const auto line : std::span(all).first(std::min(all.size(), most))) {
      rows.push_back({{rows.size() == first ? label : ""},
                      {role >= Role::Input ? kind->shownLine(line) : std::string(line), tone}});
    }
    if (all.size() > most) {
      rows.push_back({{""}, {linesLeftOut(std::span(all).subspan(most), say), Tone::Faint}});
    }
  }
  if (auto carets = caretsUnder(failure.got, trimmedEnd(failure.expected));
      !carets.empty() && isComparable(failure) && failure.verdict == Verdict::WrongAnswer &&
      diffOf(failure).empty()) {
    rows.push_back({{""}, {std::move(carets), Tone::Bad}});
  }
  return layOut(rows, palette, "  ");
}

std::string feedback(const ProblemSummary& problem, const Grade& grade,
                     const Presentation& presentation, const Palette& palette) {
  const Wording say(presentation.language);
  auto findings = findingsOf(grade, presentation);
  if (grade.verdict == Verdict::NotGraded && grade.evidence.error) {
    // Whoever runs `check` has the problem's files, so the cause gives nothing away.
    findings.lead = withoutTeachersAdvice(*grade.evidence.error, say);
  }
  std::vector<std::string> paragraphs{headline(problem, grade, palette, say)};
  if (findings.lead) {
    paragraphs.push_back(leadText(findings, palette, say));
  }
  if (!findings.repairPlaces.empty() && !presentation.showRepairs) {
    paragraphs.back() += palette(Tone::Faint, say("--show-repairs shows the change.")) + "\n";
  }
  if (grade.verdict == Verdict::Accepted) {
    paragraphs.front() += printable(measuresRemark(grade, say)) + "\n";
  } else if (!grade.evidence.groups.empty()) {
    paragraphs.push_back(groupTable(problem, grade, palette, say));
  }
  if (const auto* failure = findings.failure) {
    paragraphs.push_back(failureHeading(*failure, say) + ":\n" +
                         failureText(*failure, problem, palette, say) +
                         detailsText(*failure, findings.notes, palette, say));
  }
  for (const auto& broken : grade.evidence.brokenRules) {
    paragraphs.push_back(palette(Tone::Strong, printable(ruleRemark(broken, problem, say))) + "\n" +
                         describe(say.translated(broken.breach)) + "\n");
  }
  if (!grade.evidence.hint.empty()) {
    paragraphs.push_back(palette(Tone::Strong, say("Hint") + ": ") +
                         printable(say.about(problem, grade.evidence.hint)) + "\n");
  }
  if (grade.evidence.ownTests) {
    paragraphs.push_back(ownTestsRemark(grade, say) + "\n");
  }
  if (const auto marks = markRemarks(grade, problem, say); !marks.empty()) {
    paragraphs.push_back(printableBlock(joined(marks, "\n"), "") + "\n");
  }
  return joined(paragraphs, "\n");
}

}  // namespace grader
