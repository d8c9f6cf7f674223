#include "grader/term/grade_term.hpp"

#include <algorithm>
#include <iterator>
#include <memory>
#include <utility>

#include "grader/app/moodle.hpp"
#include "grader/app/problems.hpp"
#include "grader/term/people/roster.hpp"
#include "grader/term/term_folder.hpp"
#include "grader/term/unused_marks.hpp"

namespace grader::term {
namespace {

namespace fs = std::filesystem;

/// Gives an error that has no place of its own this one.
auto withPlace(const Place& place, const auto& job) {
  try {
    return job();
  } catch (const InputError& error) {
    if (error.diagnostic().place.file.empty()) {
      throw InputError(error.diagnostic().message, place);
    }
    throw;
  }
}

void checkProblems(const Assignment& assignment, CourseSettings settings) {
  for (const auto& problem : assignment.problems) {
    settings.only = {problem.text};
    withPlace(problem.place, [&] { return listProblems(settings); });
  }
}

GradeRequest sharedRequest(const TermRequest& request, const CourseFile& course) {
  auto shared = request.grading;
  shared.similar = true;
  if (shared.course.folder.empty()) {
    shared.course.folder = course.problems;
  }
  // One week's program must not read another week's work.
  auto& secrets = shared.course.sandbox.secrets;
  secrets.emplace_back(shared.out);
  for (const auto& assignment : course.assignments) {
    if (std::error_code absent; fs::exists(assignment.submissions.text, absent)) {
      secrets.emplace_back(assignment.submissions.text);
    }
  }
  return shared;
}

GradeRequest requestFor(const Assignment& assignment, const CourseFile& course,
                        GradeRequest request) {
  request.out = fs::path(request.out) / assignment.id;
  request.submissions = assignment.submissions.text;
  request.adjustments = assignment.adjustments;
  request.scoring = assignment.scoring;
  for (const auto& problem : assignment.problems) {
    request.course.only.push_back(problem.text);
  }
  request.roster = assignment.worksheet;
  if (request.roster.empty() && course.roster) {
    request.roster = rosterFileFor(assignment, *course.roster, request.out);
  }
  return request;
}

/// Returns warnings.
std::vector<Diagnostic> fetch(const Assignment& assignment, const fs::path& folder,
                              bool isOffline) {
  const auto& address = assignment.submissions;
  if (!isOffline) {
    return withPlace(address.place, [&] { return pullFromMoodle({address.text, folder}); })
        .warnings;
  }
  if (!exists(folder)) {
    throw InputError(Message("has not been fetched yet; run once without --offline"),
                     address.place);
  }
  return {};
}

}  // namespace

bool hasSubmissions(const Assignment& assignment, Instant now) {
  const auto& [path, place] = assignment.submissions;
  if (path.empty() || assignment.isOnMoodle()) {
    return !path.empty();
  }
  std::error_code ignored;
  const bool isThere = fs::exists(path, ignored);
  if (assignment.due >= now) {
    return isThere && !fs::is_empty(path, ignored);
  }
  if (!isThere) {
    throw InputError(Message("there is no such file or folder; leave `submissions` out until the "
                             "work is downloaded"),
                     place);
  }
  return true;
}

GradedTerm gradeTerm(const TermRequest& request, const TermListener& listener) {
  auto course = loadCourseFile(request.courseFile);
  const auto shared = sharedRequest(request, course);
  const auto now = currentInstant();
  std::vector<std::size_t> ready;
  for (std::size_t i = 0; i < course.assignments.size(); ++i) {
    if (hasSubmissions(course.assignments[i], now)) {
      checkProblems(course.assignments[i], shared.course);
      ready.push_back(i);
    }
  }
  useRosterAsWorksheet(course, ready);
  if (std::error_code absent; exists(fs::path(shared.out) / "results.json", absent)) {
    throw InputError(Message("holds the reports of one run; give the term another --out"),
                     {shared.out});
  }

  OutputFolder out(shared.out, listener.onWaiting);
  TermResults results(course.assignments.size());
  std::vector<Diagnostic> warnings;
  for (const auto index : ready) {
    const auto& assignment = course.assignments[index];
    auto grading = requestFor(assignment, course, shared);
    if (assignment.isOnMoodle()) {
      grading.submissions = out.privateFolder() / "pulled" / assignment.id;
      std::ranges::move(fetch(assignment, grading.submissions, request.isOffline),
                        std::back_inserter(warnings));
    }
    auto published = gradeClass(std::move(grading), listener.progress, listener.onWaiting);
    if (listener.onGraded) {
      listener.onGraded(assignment, published);
    }
    std::ranges::move(warnOfUnusedMarks(course, assignment, published.results),
                      std::back_inserter(warnings));
    results[index] = std::make_shared<const Results>(std::move(published.results));
  }
  auto book = gradebookOf(std::move(course), std::move(results), now);
  const Wording say(shared.presentation.language.value_or(ReportLanguage::English));
  std::ranges::move(publishGradebook(book, out, say), std::back_inserter(warnings));
  return {std::move(book), std::move(warnings)};
}

}  // namespace grader::term
