#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "grader/app/doctor.hpp"
#include "grader/cli/options.hpp"
#include "grader/cli/presentation.hpp"
#include "grader/collect/samples.hpp"
#include "reference/builtin.hpp"

namespace grader::cli {
namespace {

struct CheckArguments {
  std::string problem;
  std::vector<std::string> files;
  std::vector<std::string> options;
  Scoring scoring = Scoring::Groups;
  Presentation presentation;
  CourseSettings course;
};

/// The files, and the `submission.yaml` of the student's folder that they lie in.
std::vector<std::filesystem::path> withSubmissionFile(const CheckArguments& arguments,
                                                      const Problem& problem) {
  std::vector<std::filesystem::path> paths(arguments.files.begin(), arguments.files.end());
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

Exit check(CheckArguments arguments) {
  arguments.course.only = {arguments.problem};
  for (const std::filesystem::path file : arguments.files) {
    arguments.course.sandbox.secrets.push_back(absolute(file).parent_path());
  }
  Course course(arguments.course, reference::builtins());
  const auto& problem = course.problems().front();
  auto solution = readSolution(problem, withSubmissionFile(arguments, problem), course.languages());
  for (const auto& option : arguments.options) {
    const auto equals = option.find('=');
    solution.options[option.substr(0, equals)] = option.substr(equals + 1);
  }
  solution.options = problem.completeOptions(solution.options);

  ClassWork classWork{{Submission()}};
  classWork.submissions.front().entries.emplace(problem.id, std::move(solution));
  auto results = gradeClass(course.suites(), std::move(classWork),
                            {course.runners(), arguments.scoring}, course.jobs());
  const auto& grade = results.students.front().problems.at(problem.id);
  results.presentation = arguments.presentation;
  noteIsolation(course.toolchain().sandbox(), results);
  printWarnings(results.warnings);
  printFeedback(results);
  if (grade.verdict == Verdict::NotGraded) {
    return Exit::NotGraded;
  }
  return grade.verdict == Verdict::Accepted ? Exit::Done : Exit::FoundFailure;
}

}  // namespace

Command addCheck(CLI::App& app) {
  auto arguments = std::make_shared<CheckArguments>();
  auto* command = app.add_subcommand("check", "Check one solution, and say what fails");
  command->add_option("PROBLEM", arguments->problem, "An id from `grader list`")->required();
  command->add_option("FILE", arguments->files, "The solution's files, or its folder")->required();
  command->add_option("--option", arguments->options, "As in submission.yaml")
      ->type_name("NAME=VALUE")
      ->allow_extra_args(false);
  addScoringOption(*command, arguments->scoring);
  addLanguageOption(*command, arguments->presentation);
  addSandboxOption(*command, arguments->course);
  addProblemsOption(*command, arguments->course);
  command->footer(R"(Examples:
  grader check mastermind MasterMind.java
  grader check dice-421 sort.py --option format=json-lists)");
  return {command, [arguments] { return check(*arguments); }};
}

}  // namespace grader::cli
