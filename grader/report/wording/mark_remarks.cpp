#include "grader/report/wording/mark_remarks.hpp"

#include <algorithm>
#include <cmath>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/mark/mark.hpp"
#include "grader/report/summary/marking.hpp"

namespace grader {
namespace {

std::string commentRemark(const Comment& comment, const Wording& say) {
  auto place = comment.file;
  if (comment.line > 0) {
    place += (place.empty() ? "" : ", ") + say("line {}", comment.line);
  }
  return place.empty() ? comment.text : place + ": " + comment.text;
}

}  // namespace

std::string pointsRemark(const Grade& grade, const ProblemSummary& problem, const Wording& say) {
  if (grade.score) {
    return say("{} of {} points", say.number(*grade.score), say.number(problem.points));
  }
  return grade.automaticScore
             ? say("{} of {} points, and {} more for the teacher to mark",
                   say.number(*grade.automaticScore), say.number(problem.automaticPoints()),
                   say.number(totalPoints(problem.rubric)))
             : "";
}

std::string scoreInBrief(const Grade& grade, const Wording& say) {
  if (!grade.score) {
    return grade.automaticScore ? say.number(*grade.automaticScore) + "+?" : "";
  }
  if (grade.isAdjusted()) {
    return say.number(*grade.score) + "*";
  }
  return grade.verdict == Verdict::Missing && grade.score == 0 ? "" : say.number(*grade.score);
}

std::string adjustmentRemark(const Grade& grade, const ProblemSummary& problem,
                             const Wording& say) {
  if (!grade.mark) {
    return "";
  }
  auto reason = excerpt(grade.mark->reason);
  if (!grade.mark->altersScore()) {
    return reason;
  }
  if (!grade.score) {
    const auto change = grade.mark->change.value_or(0);
    return say("The teacher will change the score by {}: {}",
               (change < 0 ? "-" : "+") + say.number(std::abs(change)), reason);
  }
  const auto score = say.number(*grade.score);
  const auto earned = earnedScore(grade, problem);
  return earned ? say("The teacher changed the score from {} to {}: {}", say.number(*earned), score,
                      reason)
                : say("The teacher set the score to {}: {}", score, reason);
}

std::string otherWorkRemark(const Grade& grade, const Wording& say) {
  return grade.isMarkedOnOtherWork() ? say("The work has changed since the teacher marked it.")
                                     : "";
}

std::vector<std::string> markDetails(const Grade& grade, const ProblemSummary& problem,
                                     const Wording& say) {
  std::vector<std::string> remarks;
  for (const auto& [item, given] : rubricOf(grade, problem)) {
    remarks.push_back(say.about(problem, item->title) + ": " +
                      (given ? say("{} of {}", say.number(*given), say.number(item->points))
                             : say("not marked yet")));
  }
  if (grade.mark) {
    for (const auto& comment : grade.mark->comments) {
      remarks.push_back(commentRemark(comment, say));
    }
  }
  remarks.push_back(otherWorkRemark(grade, say));
  std::erase(remarks, "");
  return remarks;
}

std::vector<std::string> markRemarks(const Grade& grade, const ProblemSummary& problem,
                                     const Wording& say) {
  auto remarks = markDetails(grade, problem, say);
  remarks.insert(remarks.begin(), adjustmentRemark(grade, problem, say));
  std::erase(remarks, "");
  return remarks;
}

std::string marksRemark(const Results& results, const StudentResult& student, const Wording& say) {
  std::vector<std::string> remarks;
  for (const auto& [id, grade] : student.problems) {
    const auto& problem = *std::ranges::find(results.problems, id, &ProblemSummary::id);
    if (const auto said = markRemarks(grade, problem, say); !said.empty()) {
      remarks.push_back(id + ": " + joined(said, "; "));
    }
  }
  return joined(remarks, "; ");
}

}  // namespace grader
