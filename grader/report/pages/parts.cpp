#include "grader/report/pages/parts.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/report/report_folder.hpp"
#include "grader/report/summary/difference.hpp"
#include "grader/report/summary/like_warnings.hpp"
#include "grader/report/summary/marking.hpp"
#include "grader/report/summary/totals.hpp"
#include "grader/report/wording/failure_rows.hpp"
#include "grader/report/wording/remarks.hpp"

namespace grader {
namespace {

/// For stretches.html. Each space and tab is a piece of its own, for the style to make visible.
View valueRow(std::string_view label, std::string_view style,
              const std::vector<Stretch>& stretches) {
  View row{{"label", label}, {"style", style}};
  for (const auto& [text, differs] : stretches) {
    View stretch{{"differs", differs}};
    for (std::string_view rest = text; !rest.empty();) {
      const auto piece = rest.substr(0, std::max<std::size_t>(1, rest.find_first_of(" \t")));
      stretch.add("pieces", {{"text", piece}, {"space", piece == " "}, {"tab", piece == "\t"}});
      rest.remove_prefix(piece.size());
    }
    row.add("stretches", stretch);
  }
  return row;
}

/// For diff.html.
void addDiff(View& view, const std::vector<DiffLine>& diff) {
  for (const auto& line : diff) {
    const auto* style = line.side == DiffLine::Side::Got ? "got" : "expected";
    auto row =
        valueRow(signOf(line), line.side == DiffLine::Side::Both ? "" : style, line.stretches);
    row.set({"number", line.number});
    view.add("diff", row);
  }
}

std::vector<Stretch> comparedWith(std::string_view text, std::string_view other) {
  return text.empty() ? std::vector<Stretch>() : differences(text, other);
}

/// Cut, in case the record was not ours, and with no line end to show as an empty line.
std::string shownValue(std::string_view text) {
  auto value = replaced(excerpt(text, 2100), "\r\n", "\n");
  value.erase(value.find_last_not_of('\n') + 1);
  return value;
}

}  // namespace

View diagnosticView(const Diagnostic& diagnostic, const Wording& say) {
  const auto& [file, line, column, sourceLine] = diagnostic.place;
  auto place = file;
  if (line > 0) {
    place += (file.empty() ? "" : ", ") + say("line {}", line);
  }
  // All but the first line of a description is the source line and its caret.
  const auto described = describe({Message(), {"", 0, column, sourceLine}});
  const auto quoted = described.substr(std::min(described.find('\n'), described.size()));
  const auto translated = say.translated(diagnostic);
  return {{"message", translated.message.text()},
          {"place", place},
          {"quoted", quoted.empty() ? "" : replaced(quoted, "\n  ", "\n").substr(1)},
          {"caret", column > 0},
          {"log", trimmedEnd(translated.log)}};
}

View failureView(const FailedCase& failure, const ProblemSummary& problem, const Wording& say) {
  using Role = FailureRow::Role;
  const auto expected = shownValue(say.quoted(failure.expected));
  const auto got = shownValue(say.quoted(failure.got));
  View view;
  view.setWhole("paste", excerpt(pasteOf(failure), 16'000));
  addDiff(view, diffOf(failure));
  // Beside a diff, more marks would only blur it.
  const bool compares = isComparable(failure) && !got.empty() && !view.has("diff");
  for (const auto& [role, label, text, absence] : rowsOf(failure, problem, say)) {
    const auto title = upperCased(label.substr(0, 1)) + label.substr(1);
    if (role == Role::Name || role == Role::Command) {
      View row{{"label", title}};
      row.setWhole(role == Role::Name ? "words" : "command", text);
      view.add("values", row);
      continue;
    }
    const auto value = shownValue(text);
    const auto& other = !compares || role == Role::Input ? value
                        : role == Role::Got              ? expected
                                                         : got;
    auto row = valueRow(title,
                        role == Role::Input ? "input"
                        : role == Role::Got ? "got"
                                            : "expected",
                        comparedWith(value, other));
    row.set({"absence", value.empty() ? (text.empty() ? absence : say("(empty)")) : ""});
    view.add("values", row);
  }
  return view;
}

View warningsView(const std::vector<Diagnostic>& warnings, bool mayUnfold, const Wording& say) {
  constexpr std::size_t mostUnfolded = 3;
  View view{{"count", say("{} warning|{} warnings", warnings.size())},
            {"unfolded", mayUnfold && warnings.size() <= mostUnfolded}};
  for (const auto& warning : withLikeWarningsJoined(warnings, say)) {
    view.add("items", diagnosticView(warning, say));
  }
  return view;
}

View repairView(const std::vector<RepairedLine>& repair) {
  View view;
  for (const auto& [file, diff] : repair) {
    View edit{{"file", file}};
    addDiff(edit, diff);
    view.add("edits", edit);
  }
  return view;
}

View histogramView(const std::vector<double>& scores, double full, const Wording& say) {
  const auto bins = binned(scores, full);
  const auto tallest = std::ranges::max(bins, {}, &Bin::count).count;
  View view{
      {"caption", say("Mean {}, median {}. A bar counts scores from its label up to the next.",
                      say.number(meanOf(scores)), say.number(medianOf(scores)))}};
  for (const auto& bin : bins) {
    view.add("bins", {{"from", say.number(bin.from)},
                      {"count", bin.count},
                      {"any", bin.count > 0},
                      {"height", percentOf(bin.count, tallest)}});
  }
  return view;
}

View studentLink(const StudentResult& student, std::string_view root) {
  return {{"name", displayName(student)},
          {"page", fmt::format("{}students/{}", root, pageName(student.id))}};
}

void addNames(View& view, const Students& students, const ProblemSummary& problem,
              std::string_view root, const Wording& say) {
  view.set({"count", say("{} student|{} students", students.size())});
  const auto anchor = anchorOf(problem);
  for (const auto* student : students) {
    auto link = studentLink(*student, root);
    link.set({"anchor", anchor});
    view.add("names", link);
  }
}

void addAllNames(View& view, const Results& results) {
  std::string names;
  for (const auto& student : results.students) {
    names += excerpt(student.name, 200) + " " + excerpt(student.id, 200) + " ";
  }
  view.setWhole("allNames", names);
}

std::string anchorOf(const ProblemSummary& problem) {
  const auto page = pageName(problem.id);
  return page.substr(0, page.rfind('.'));
}

std::string_view styleOf(const Grade& grade, const ProblemSummary& problem) {
  if (!grade.score) {
    return "pending";
  }
  if (hasFullMarks(grade, problem)) {
    return "good";
  }
  if (*grade.score > 0) {
    return "partial";
  }
  return grade.verdict == Verdict::Missing ? "absent" : "bad";
}

std::size_t percentOf(std::size_t part, std::size_t whole) {
  if (part == 0 || part >= whole) {
    return part == 0 ? 0 : 100;
  }
  return std::clamp<std::size_t>((part * 100 + whole / 2) / whole, 1, 99);
}

}  // namespace grader
