#include "grader/report/pages/mark_views.hpp"

#include <fmt/core.h>

#include "grader/report/pages/parts.hpp"
#include "grader/report/summary/marking.hpp"
#include "grader/report/wording/mark_remarks.hpp"

namespace grader {
namespace {

std::string commentAnchor(const ProblemSummary& problem, std::size_t index) {
  return fmt::format("{}:comment-{}", anchorOf(problem), index + 1);
}

void addRubricRows(View& view, const Grade& grade, const ProblemSummary& problem,
                   const Wording& say) {
  const auto rows = rubricOf(grade, problem);
  for (const auto& [item, given] : rows) {
    view.add("rubric", {{"title", say.about(problem, item->title)},
                        {"given", given ? say.number(*given) : ""},
                        {"points", say.number(item->points)}});
  }
  if (!rows.empty() && grade.automaticScore) {
    view.add("automatic", {{"given", say.number(*grade.automaticScore)},
                           {"points", say.number(problem.automaticPoints())}});
  }
}

}  // namespace

void addMarking(View& view, const Grade& grade, const ProblemSummary& problem, const Wording& say) {
  if (!grade.mark && !grade.awaitsRubric()) {
    return;
  }
  View marking{{"adjustment", adjustmentRemark(grade, problem, say)},
               {"otherWork", otherWorkRemark(grade, say)}};
  addRubricRows(marking, grade, problem, say);
  for (std::size_t i = 0; grade.mark && i < grade.mark->comments.size(); ++i) {
    const auto& comment = grade.mark->comments[i];
    auto entry = diagnosticView({Message(), {comment.file, comment.line}}, say);
    entry.set({"message", comment.text});
    entry.set({"target", sourceOf(comment, grade) != nullptr ? commentAnchor(problem, i) : ""});
    marking.add("remarks", entry);
  }
  view.add("marking", marking);
}

void addLineComments(View& line, const Grade& grade, const ProblemSummary& problem,
                     const SourceText& source, std::size_t number) {
  for (std::size_t i = 0; grade.mark && i < grade.mark->comments.size(); ++i) {
    const auto& comment = grade.mark->comments[i];
    if (comment.line == number && sourceOf(comment, grade) == &source) {
      line.add("comments", {{"id", commentAnchor(problem, i)}, {"text", comment.text}});
    }
  }
}

}  // namespace grader
