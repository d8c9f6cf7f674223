#include "grader/report/wording/remarks.hpp"

#include <algorithm>
#include <array>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/time/clock_time.hpp"
#include "grader/collect/downloads/platform_names.hpp"
#include "grader/model/result.hpp"

namespace grader {

std::string displayName(const StudentResult& student) {
  constexpr std::size_t longest = 80;
  if (trimmed(student.name).empty() || student.name == student.id) {
    return excerpt(student.id, longest);
  }
  auto name = excerpt(student.name, longest);
  const auto number = platformNumber(student.platformId);
  if (isBlindName(name) && !number.empty()) {
    return name + " " + number;
  }
  const auto apart = !number.empty() && student.id.ends_with("_" + number) ? number : student.id;
  return student.hasNamesake ? name + " (" + excerpt(apart, longest) + ")" : name;
}

std::string_view markOf(Verdict verdict) {
  constexpr auto marks = std::to_array<std::string_view>(
      {"", "WA", "CE", "RE", "TL", "SL", "ML", "OL", "BR", "-", "?"});
  return marks[static_cast<std::size_t>(verdict)];
}

std::string lateRemark(const StudentResult& student, const Wording& say) {
  const auto& time = student.receipt.time;
  if (!student.receipt.isLate || !time) {
    return student.receipt.isLate ? say("Handed in late") : "";
  }
  const auto shown = replaced(replaced(isoText(*time), "T", " "), "Z", " UTC");
  return say("Handed in late, on {}", replaced(shown, "+", " +"));
}

std::string ownTestsRemark(const Grade& grade, const Wording& say) {
  const auto& tests = grade.evidence.ownTests;
  if (!tests) {
    return "";
  }
  const auto isAboutThem = [](const Diagnostic& warning) {
    return warning.message.text() == "some of your own tests could not be run";
  };
  if (tests->methods == 0 && std::ranges::any_of(grade.evidence.warnings, isAboutThem)) {
    return say("Your own tests do not compile or load, so none was run.");
  }
  return tests->methods == 0 ? say("No test methods were found: name them main or test….")
                             : say("Your own tests would notice {} of our {} wrong versions.",
                                   tests->noticed, tests->versions);
}

std::string ruleRemark(const BrokenRule& broken, const ProblemSummary& problem,
                       const Wording& say) {
  const auto cost =
      broken.costs
          ? say("A rule is broken, which costs {} of the points.", say.number(*broken.costs))
          : say(problem.rubric.empty()
                    ? "A rule is broken, which costs all the points."
                    : "A rule is broken, which costs all the points of the automatic tests.");
  return broken.reason.empty() ? cost : cost + " " + say.about(problem, broken.reason);
}

std::string measuresRemark(const Grade& grade, const Wording& say) {
  if (grade.verdict != Verdict::Accepted) {
    return "";
  }
  if (grade.evidence.rules && grade.evidence.steps) {
    return say("{} rule, at most {} steps|{} rules, at most {} steps", *grade.evidence.rules,
               *grade.evidence.steps);
  }
  return grade.evidence.bytes
             ? say("{} bytes of {}", *grade.evidence.bytes, grade.evidence.language)
             : "";
}

std::string scoringRemark(Scoring scoring, const Wording& say) {
  if (scoring == Scoring::Contest) {
    return say("A problem earns its points only when every case passes.");
  }
  return scoring == Scoring::Cases
             ? say("A group earns its points in proportion to the cases that pass.")
             : say("A group earns its points when all its cases pass.");
}

std::string scaleRemark(const Results& results, const Wording& say) {
  const auto& scale = results.presentation.scale;
  return scale ? say("Totals are rescaled from {} to {} and rounded to two decimals, halves up.",
                     say.number(totalPoints(results.problems)), say.number(*scale))
               : "";
}

}  // namespace grader
