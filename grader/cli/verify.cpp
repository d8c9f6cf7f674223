#include "grader/app/verify.hpp"

#include <algorithm>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "grader/base/text/strings.hpp"
#include "grader/cli/options.hpp"
#include "grader/report/console.hpp"
#include "reference/builtin.hpp"

namespace grader::cli {
namespace {

Exit verify(const CourseSettings& settings) {
  Course course(settings, reference::builtins());
  const auto& problems = course.problems();
  std::vector<std::vector<Finding>> findings(problems.size());
  inParallel(problems.size(), course.jobs(),
             [&](std::size_t i) { findings[i] = verifyProblem(course, problems[i]); });

  const Palette palette(stdout);
  const std::array marks{palette(Tone::Good, "ok  "), palette(Tone::Partial, "note"),
                         palette(Tone::Bad, "FAIL"), palette(Tone::Attention, "?   ")};
  bool failed = false;
  bool unchecked = false;
  for (std::size_t i = 0; i < problems.size(); ++i) {
    fmt::print("{}\n", palette(Tone::Strong, problems[i].id));
    for (const auto& [level, text] : findings[i]) {
      fmt::print("  {} {}\n", marks[static_cast<std::size_t>(level)],
                 replaced(text, "\n", "\n       "));
      failed = failed || level == Finding::Level::Failure;
      unchecked = unchecked || level == Finding::Level::NotChecked;
    }
  }
  if (failed) {
    return Exit::FoundFailure;
  }
  return unchecked ? Exit::NotGraded : Exit::Done;
}

}  // namespace

Command addVerify(CLI::App& app) {
  auto settings = std::make_shared<CourseSettings>();
  auto* command = app.add_subcommand("verify", "Check that suites are sound and strong");
  command->add_option("PROBLEM", settings->only, "By default, all");
  addJobsOption(*command, *settings);
  addSandboxOption(*command, *settings);
  addProblemsOption(*command, *settings);
  command->footer("Examples:\n  grader verify\n  grader verify scopa");
  return {command, [settings] { return verify(*settings); }};
}

}  // namespace grader::cli
