#include <mutex>
#include <set>

#include <CLI/CLI.hpp>

#include "grader/app/doctor.hpp"
#include "grader/base/system/digest.hpp"
#include "grader/cli/intake_options.hpp"
#include "grader/cli/options.hpp"
#include "grader/cli/presentation.hpp"
#include "grader/cli/record_run.hpp"
#include "grader/report/progress_bar.hpp"
#include "grader/run/shards.hpp"
#include "grader/store/digests.hpp"
#include "grader/store/evidence_cache.hpp"
#include "reference/builtin.hpp"

namespace grader::cli {
namespace {

struct GradeArguments {
  IntakeArguments classWork;
  Presentation presentation;
  std::string out;
  Scoring scoring = Scoring::Groups;
  std::string shard;
  bool noCache = false;
  CourseSettings course;
};

/// What must be the same in all the shards of a run.
std::map<std::string, std::string> sharedDigestsOf(const GradeArguments& arguments,
                                                   const CheckedSuites& suites,
                                                   const std::set<std::string>& wholeClass) {
  Digest students;
  for (const auto& id : wholeClass) {
    students.add(id);
  }
  std::map<std::string, std::string> sharedDigests{
      {"the grader's build", buildDigest()},
      {"the class", students.hex()},
      {"the scoring", std::string(nameOf(arguments.scoring))}};
  for (const auto& suite : suites) {
    sharedDigests["problem " + suite->problem().id] = digestOf(*suite);
  }
  return sharedDigests;
}

Exit grade(GradeArguments arguments) {
  auto shard = arguments.shard.empty() ? std::nullopt : std::optional(parseShard(arguments.shard));
  std::set<std::string> wholeClass;
  std::mutex counting;
  if (shard) {
    arguments.classWork.wanted = [&](const std::string& id) {
      const std::lock_guard lock(counting);
      wholeClass.insert(id);
      return belongsTo(*shard, id);
    };
  }
  arguments.course.sandbox.secrets = {arguments.classWork.submissions, arguments.out};
  Course course(arguments.course, reference::builtins());
  if (arguments.classWork.dryRun) {
    return showMatching(takeIn(arguments.classWork, course, arguments.out), course);
  }
  const auto suites = course.suites();
  auto classWork = takeIn(arguments.classWork, course, arguments.out);
  if (shard) {
    shard->sharedDigests = sharedDigestsOf(arguments, suites, wholeClass);
  }

  OutputFolder out(arguments.out);
  auto results = [&] {
    GradeCache cache(out.privateFolder() / "cache.sqlite", course, suites, arguments.noCache);
    ProgressBar bar;
    return gradeClass(
        suites, std::move(classWork), {course.runners(), arguments.scoring, &cache}, course.jobs(),
        [&](auto done, auto total) { bar.show(done, total); }, shard);
  }();
  results.presentation = arguments.presentation;
  noteIsolation(course.toolchain().sandbox(), results);
  return recordRun(results, out, course.jobs());
}

}  // namespace

Command addGrade(CLI::App& app) {
  auto arguments = std::make_shared<GradeArguments>();
  auto* command = app.add_subcommand("grade", "Grade a class");
  addIntakeOptions(*command, arguments->classWork);
  addOnlyOption(*command, arguments->course, "Grade just these problems");
  addResultsFolderOption(*command, arguments->out);
  command->add_flag("--no-cache", arguments->noCache, "Grade everything afresh");
  command->add_option("--shard", arguments->shard, "Grade one of N shares, for `grader merge`")
      ->type_name("K/N");
  addScoringOption(*command, arguments->scoring);
  addPresentationOptions(*command, arguments->presentation);
  addJobsOption(*command, arguments->course);
  addSandboxOption(*command, arguments->course);
  addProblemsOption(*command, arguments->course);
  command->footer(R"(Examples:
  grader grade submissions
  grader grade submissions --only dadi,scopa --scoring contest --out round-1)");
  return {command, [arguments] { return grade(*arguments); }};
}

}  // namespace grader::cli
