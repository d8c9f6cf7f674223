#include "grader/app/doctor.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/cli/options.hpp"
#include "grader/report/console.hpp"
#include "reference/builtin.hpp"

namespace grader::cli {
namespace {

Exit doctor(const CourseSettings& settings) {
  Course course(settings, reference::builtins());
  const auto checkup = checkUp(course.toolchain(), course.languages());
  const Palette palette(stdout);
  for (const auto& [subject, works, detail] : checkup.items) {
    fmt::print("{} {}\n", works ? palette(Tone::Good, "works") : palette(Tone::Bad, "FAILS"),
               subject);
    if (!detail.empty()) {
      fmt::print("{}\n", printableBlock(detail, "      "));
    }
  }
  return checkup.gradesEverything ? Exit::Done : Exit::NotGraded;
}

}  // namespace

Command addDoctor(CLI::App& app) {
  auto settings = std::make_shared<CourseSettings>();
  auto* command = app.add_subcommand("doctor", "Say which sandboxes and languages work here");
  addSandboxOption(*command, *settings);
  addProblemsOption(*command, *settings);
  command->footer("Example:\n  grader doctor");
  return {command, [settings] { return doctor(*settings); }};
}

}  // namespace grader::cli
