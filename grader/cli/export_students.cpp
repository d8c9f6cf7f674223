#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "grader/cli/packages.hpp"
#include "grader/exchange/students_edition.hpp"
#include "reference/builtin.hpp"

namespace grader::cli {
namespace {

struct StudentsArguments {
  std::string folder;
  CourseSettings course;
};

Exit exportForStudents(const StudentsArguments& arguments) {
  requireEmptyFolder(arguments.folder);
  Course course(arguments.course, reference::builtins());
  const auto made = studentsEdition(course);
  writeNewFolder(arguments.folder, made.files);
  printWarnings(made);
  fmt::print("Wrote {0}\nAt home: grader check {1} FILE --problems {0}\n", arguments.folder,
             course.problems().front().id);
  return Exit::Done;
}

}  // namespace

Command addStudentsExport(CLI::App& exports) {
  auto arguments = std::make_shared<StudentsArguments>();
  auto* command = exports.add_subcommand(
      "students", "Statements and visible cases, for `grader check` at home");
  command->add_option("DIR", arguments->folder, "A new folder to write")->required();
  addExportedProblemsOptions(*command, arguments->course);
  command->footer("Examples:\n  grader export students handout --only dadi,scopa");
  return {command, [arguments] { return exportForStudents(*arguments); }};
}

}  // namespace grader::cli
