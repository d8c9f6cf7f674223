#include "grader/serve/hand_in/hand_in.hpp"

#include <memory>
#include <optional>
#include <string_view>
#include <utility>

#include "grader/base/time/dates.hpp"
#include "grader/serve/hand_in/pages/students_side.hpp"
#include "grader/serve/hand_in/pages/teachers_side.hpp"

namespace grader::serve {
namespace {

std::optional<Instant> deadlineIn(const std::string& typed) try {
  return typed.empty() ? std::nullopt : std::optional(parseDeadline(typed, TimeZone::local()));
} catch (const InputError& error) {
  throw InputError(error.diagnostic().message, {"--due"});
}

}  // namespace

void addHandIn(Site& site, const ServeRequest& request, GradedRun& run, JobLimit& jobs) {
  const auto assignment =
      std::make_shared<hand_in::Assignment>(request.grading, deadlineIn(request.due), run, jobs);
  site.warnings = assignment->visibleCases().warnings();
  const auto pageFor = [assignment, language = site.language,
                        link = site.studentsLink()](const Request& asked) {
    return hand_in::Page(*assignment, asked, language, link);
  };
  site.students = [pageFor](const Request& asked) { return answerStudent(pageFor(asked)); };
  site.teacher = [pageFor, others = std::move(site.teacher)](const Request& asked) {
    if (!asked.path.starts_with(handInsPath)) {
      return asked.path + "/" == handInsPath ? redirect(handInsPath) : others(asked);
    }
    auto inner = asked;
    inner.path.erase(0, std::string_view(handInsPath).size());
    return answerTeacher(pageFor(inner));
  };
}

}  // namespace grader::serve
