#include "grader/app/grade.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "grader/app/class_source.hpp"
#include "grader/app/current_marks.hpp"
#include "grader/app/grading_note.hpp"
#include "grader/app/last_presentation.hpp"
#include "grader/app/similar.hpp"
#include "grader/base/system/digest.hpp"
#include "grader/collect/listing.hpp"
#include "grader/collect/read_class.hpp"
#include "grader/collect/samples.hpp"
#include "grader/explain/explainer.hpp"
#include "grader/mark/mark.hpp"
#include "grader/run/missed_cases.hpp"
#include "grader/run/shards.hpp"
#include "grader/store/digests.hpp"
#include "grader/store/evidence_cache.hpp"
#include "grader/store/results_json.hpp"
#include "reference/builtin.hpp"

namespace grader {
namespace {

/// The students of the request's shard, if it has one. `wholeClass` then gets everyone's id.
ClassWork collect(const GradeRequest& request, const Course& course, Naming naming,
                  std::set<std::string>& wholeClass) {
  auto source = classSourceFor(request, course);
  if (request.shard) {
    source.wanted = [&, shard = *request.shard](const std::string& id) {
      wholeClass.insert(id);
      return belongsTo(shard, id);
    };
  }
  return readClass(source, Matcher(course.catalog(), course.languages(), naming));
}

/// Read again after the run, since the teacher may have gone on marking.
Marks latestMarks(const GradeRequest& request, const Course& course, const Results& results,
                  std::vector<Diagnostic>& warnings) {
  Marks marks;
  for (const auto& [student, decisions] : adjustmentsFor(request, course)) {
    // A server says so on its own page.
    if (!request.isStillOpen && (!request.shard || belongsTo(*request.shard, student)) &&
        std::ranges::count(results.students, student, &StudentResult::id) == 0) {
      warnings.push_back({Message("'{}' was not graded here", student), decisions.place});
    }
    for (const auto& [problem, decision] : decisions.byProblem) {
      marks[student][problem] = decision.mark;
    }
  }
  return marks;
}

/// What must be the same in all the shards of a run.
std::map<std::string, std::string> sharedDigestsOf(const GradeRequest& request,
                                                   const Course& course,
                                                   const CheckedSuites& suites,
                                                   const std::set<std::string>& wholeClass) {
  Digest students;
  for (const auto& id : wholeClass) {
    students.add(id);
  }
  std::map<std::string, std::string> digests{{"the grader's build", buildDigest()},
                                             {"the class", students.hex()},
                                             {"the scoring", std::string(nameOf(request.scoring))},
                                             {"--explain", std::string(nameOf(request.explain))}};
  if (request.search) {
    digests["--search"] = "on";
  }
  for (const auto& suite : suites) {
    digests["problem " + suite->problem().id] = digestOf(*suite, course);
  }
  return digests;
}

/// Records what kept programs in, with a warning if that was less than full isolation.
void noteIsolation(const sandbox::Sandbox& sandbox, Results& results) {
  const auto isolation = sandbox.isolationInUse();
  results.sandbox = isolation ? nameOf(*isolation) : "";
  if (isolation == sandbox::Isolation::Landlock) {
    results.warnings.push_back(
        {Message("programs ran in the landlock sandbox, which promises less "
                 "than bubblewrap; see `grader doctor`")});
  } else if (isolation == sandbox::Isolation::None) {
    results.warnings.push_back(
        {Message("programs ran with no sandbox: they could read the expected answers")});
  }
}

/// The files, and the `submission.yaml` of the student's folder that they lie in.
std::vector<std::filesystem::path> withSubmissionFile(const CheckRequest& request,
                                                      const Problem& problem) {
  std::vector<std::filesystem::path> paths(request.files.begin(), request.files.end());
  const auto beside = std::filesystem::weakly_canonical(absolute(paths.front())).parent_path();
  for (const auto& folder : {beside, beside.parent_path()}) {
    const bool isStudentsFolder = folder == beside || beside.filename() == problem.id;
    if (problem.notation() != nullptr && isStudentsFolder && exists(folder / "submission.yaml")) {
      paths.push_back(folder / "submission.yaml");
      break;
    }
  }
  return paths;
}

}  // namespace

Published gradeClass(GradeRequest request, const Progress& progress,
                     const std::function<void()>& onWaiting) {
  auto course = courseFor(request);
  const auto suites = course.suites();
  std::set<std::string> wholeClass;
  auto classWork = collect(request, course, Naming::ForCompilers, wholeClass);
  if (request.shard) {
    request.shard->sharedDigests = sharedDigestsOf(request, course, suites, wholeClass);
  }

  OutputFolder out(request.out, onWaiting);
  auto results = [&] {
    EvidenceCache cache(out.privateFolder() / "cache.sqlite", course, suites, request.noCache);
    const FailureExplainer explainer(request.explain, course.runners(), course.toolchain());
    const Tester tester{course.runners(), request.scoring == Scoring::Cases, &cache, &explainer,
                        request.jobLimit};
    // Running a class frees its sources.
    const auto toSearch = request.search ? classWork.submissions : std::vector<Submission>();
    auto run =
        runClass(suites, std::move(classWork), tester, course.jobs(), progress, request.shard);
    if (request.search) {
      searchForMissedCases(suites, toSearch, tester, course.jobs(), progress, run);
    }
    return run;
  }();
  noteIsolation(course.toolchain().sandbox(), results);
  results.scoring = request.scoring;
  results.presentation = request.presentation.appliedTo(
      request.keepsLastPresentation ? lastPresentation(out.path())
                                    : storedPresentation(out.path() / "results.json"));

  auto warnings = warningsOfLostHiding(out.path(), request.presentation, results.presentation);
  mark(results, latestMarks(request, course, results, warnings));
  if (request.similar) {
    std::ranges::move(addSimilarWork(request, course, results, out), std::back_inserter(warnings));
  }
  auto published = publish(std::move(results), out, course.jobs());
  published.warnings.insert(published.warnings.end(), warnings.begin(), warnings.end());
  noteAdjustmentsFile(out.path(), request.adjustments);
  noteGrading(out, request, course.problems().front().folder.parent_path());
  return published;
}

Matching matchClass(const GradeRequest& request, const Translator& translate) {
  const auto course = courseFor(request);
  std::set<std::string> wholeClass;
  Matching matching{collect(request, course, Naming::AsHandedIn, wholeClass)};
  matching.listing = matchListing(matching.classWork, course.problems(), translate);
  return matching;
}

Results checkSolution(CheckRequest request) {
  request.course.only = {request.problem};
  for (const std::filesystem::path file : request.files) {
    request.course.sandbox.secrets.push_back(absolute(file).parent_path());
  }
  Course course(request.course, reference::builtins());
  const auto& problem = course.problems().front();
  auto answer =
      readAnswer(course.catalog(), withSubmissionFile(request, problem), course.languages());
  for (auto& [id, entry] : answer.entries) {
    auto& solution = std::get<Solution>(entry);
    request.options.merge(solution.options);
    solution.options = problem.completeOptions(request.options);
  }

  ClassWork classWork{.warnings = std::move(answer.warnings)};
  classWork.submissions.push_back(
      {.entries = std::move(answer.entries), .absences = std::move(answer.absences)});
  const FailureExplainer explainer(request.explain, course.runners(), course.toolchain());
  const Tester tester{course.runners(), request.scoring == Scoring::Cases, nullptr, &explainer};
  auto results = runClass(course.suites(), std::move(classWork), tester, course.jobs());
  noteIsolation(course.toolchain().sandbox(), results);
  results.scoring = request.scoring;
  results.presentation = request.presentation.appliedTo({});
  mark(results, {});
  return results;
}

}  // namespace grader
