#include "grader/term/report/working.hpp"

#include <vector>

#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"

namespace grader::term {
namespace {

std::string sentences(std::vector<std::string> all) {
  std::erase(all, "");
  return joined(all, " ");
}

std::string stateRemark(const Entry& entry, const Wording& say) {
  switch (entry.state) {
    case Entry::State::Missing:
      return say("Nothing was handed in.");
    case Entry::State::Excused:
      return say("Excused: it is left out of the total.");
    case Entry::State::Upcoming:
      return say("Still to come.");
    case Entry::State::Waiting:
      return say("Not graded yet.");
    case Entry::State::Marked:
      break;
  }
  return "";
}

}  // namespace

std::string titleOf(const CourseFile& course, const Wording& say) {
  return course.title.empty() ? say("Gradebook") : course.title;
}

std::string shownName(const GradebookRow& row) {
  constexpr std::size_t longest = 80;
  auto name = excerpt(row.name, longest);
  const auto id = excerpt(row.id, longest);
  if (!row.hasNamesake && !trimmed(name).empty()) {
    return name;
  }
  return id.starts_with(name) ? id : name + " (" + id + ")";
}

std::string markText(const Entry& entry, const Wording& say) {
  if (entry.mark) {
    return say.number(*entry.mark);
  }
  if (entry.state == Entry::State::Upcoming) {
    return "";
  }
  return entry.state == Entry::State::Excused ? "EX" : "?";
}

std::string amountText(double amount, const Wording& say) {
  const auto text = fmt::format("{:.10g}", amount);
  return say.language() == "it" ? replaced(text, ".", ",") : text;
}

std::string markArithmetic(const Gradebook& book, std::size_t assignment, const Entry& entry,
                           const Wording& say) {
  if (entry.state != Entry::State::Marked) {
    return "";
  }
  const auto rule = book.course.assignments[assignment].late.value_or(LateRule());
  const auto share = fmt::format("{} / {}", say.number(entry.result->score.value()),
                                 say.number(totalPoints(book.results[assignment]->problems)));
  const auto scale = amountText(book.course.scale, say);
  const auto lost = amountText(rule.percentLost(entry.daysLate), say);
  const auto mark = markText(entry, say);
  if (rule.percentLost(entry.daysLate) == 0) {
    return fmt::format("{} × {} = {}", share, scale, mark);
  }
  return rule.isOfScale ? fmt::format("({} − {}%) × {} {} {}", share, lost, scale,
                                      entry.mark > 0.0 ? "=" : "→", mark)
                        : fmt::format("{} × {} × (100% − {}%) = {}", share, scale, lost, mark);
}

std::string meanArithmetic(const Gradebook& book, const GradebookRow& row, const Wording& say) {
  if (!row.soFar) {
    return "";
  }
  std::vector<std::string> terms;
  double weights = 0;
  for (std::size_t i = 0; i < row.entries.size(); ++i) {
    const auto& entry = row.entries[i];
    const double weight = book.course.assignments[i].weight;
    if (entry.mark && !entry.isDropped && weight > 0) {
      terms.push_back(markText(entry, say) + " × " + amountText(weight, say));
      weights += weight;
    }
  }
  return fmt::format("({}) / {} = {}", joined(terms, " + "), amountText(weights, say),
                     say.number(*row.soFar));
}

std::string latenessRemark(const Assignment& assignment, const Entry& entry, const Wording& say) {
  if (entry.daysLate == 0 || !entry.question.empty()) {
    return "";
  }
  const auto rule = assignment.late.value_or(LateRule());
  const auto late = say("{} day late|{} days late", entry.daysLate);
  const double lost = rule.percentLost(entry.daysLate);
  if (rule.refuses(entry.daysLate)) {
    return say("{}: too late to count.", late);
  }
  return lost > 0 ? say("{}: {}% off.", late, amountText(lost, say)) : say("{}, at no cost.", late);
}

std::string entryRemarks(const Assignment& assignment, const Entry& entry, const Wording& say) {
  return sentences({stateRemark(entry, say), latenessRemark(assignment, entry, say),
                    entry.isDropped ? say("Dropped, as one of the lowest marks.") : ""});
}

std::string lateRuleText(const LateRule& rule, const Wording& say) {
  const auto perDay = amountText(rule.percentPerDay, say);
  std::vector<std::string> all;
  if (rule.percentPerDay > 0) {
    all.push_back(rule.isOfScale
                      ? say("Each day late, or part of one, costs {}% of full marks.", perDay)
                      : say("Each day late, or part of one, costs {}% of the mark.", perDay));
  }
  if (rule.mostPercent < 100) {
    all.push_back(say("At most {}% is lost.", amountText(rule.mostPercent, say)));
  }
  if (rule.mostDays) {
    all.push_back(*rule.mostDays == 0 ? say("Late work earns nothing.")
                                      : say("Work more than {} day late earns nothing.|Work more "
                                            "than {} days late earns nothing.",
                                            *rule.mostDays));
  }
  if (const auto minutes = std::chrono::floor<std::chrono::minutes>(rule.grace).count();
      minutes > 0) {
    all.push_back(
        say("Up to {} minute late is on time.|Up to {} minutes late is on time.", minutes));
  }
  return sentences(all);
}

std::string totalRuleText(const CourseFile& course, const Wording& say) {
  auto text = say(
      "A mark is the share of the points times {}, after lateness. The total is the weighted mean "
      "of the marks.",
      amountText(course.scale, say));
  if (course.dropLowest > 0) {
    text +=
        " " + (course.dropLowest == 1 ? say("The lowest mark is dropped.")
                                      : say("The {} lowest marks are dropped.", course.dropLowest));
  }
  return text;
}

std::string timeText(const CourseFile& course, std::optional<Instant> time) {
  return time ? course.zone.text(*time) + " " + course.zone.abbreviationAt(*time) : "";
}

}  // namespace grader::term
