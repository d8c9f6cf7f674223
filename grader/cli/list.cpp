#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "grader/base/text/strings.hpp"
#include "grader/cli/options.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/report/console.hpp"
#include "reference/builtin.hpp"

namespace grader::cli {
namespace {

Exit list(const CourseSettings& settings) {
  const Course course(settings, reference::builtins());
  std::vector<TableRow> rows{{{"Id", Tone::Strong},
                              {"Kind", Tone::Strong},
                              {"Points", Tone::Strong, true},
                              {"Title", Tone::Strong},
                              {"Also known as", Tone::Strong}}};
  for (const auto& problem : course.problems()) {
    rows.push_back({{problem.id},
                    {std::string(problem.kind->name())},
                    {fmt::format("{}", problem.points), Tone::Plain, true},
                    {problem.title},
                    {joined(problem.aliases), Tone::Faint}});
  }
  fmt::print("{}", layOut(rows, Palette(stdout)));
  return Exit::Done;
}

}  // namespace

Command addList(CLI::App& app) {
  auto settings = std::make_shared<CourseSettings>();
  auto* command = app.add_subcommand("list", "List the problems");
  addProblemsOption(*command, *settings);
  command->footer("Examples:\n  grader list\n  grader list --problems week-3");
  return {command, [settings] { return list(*settings); }};
}

}  // namespace grader::cli
