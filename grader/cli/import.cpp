#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/cli/options.hpp"
#include "grader/cli/packages.hpp"
#include "grader/exchange/icpc/try_out.hpp"

namespace grader::cli {
namespace {

struct ImportArguments {
  std::string package;
  std::string id;
  CourseSettings course;
};

Exit importPackage(const ImportArguments& arguments) {
  const icpc::Package package(arguments.package);
  const auto id = arguments.id.empty() ? package.name() : arguments.id;
  const auto folder = freeProblemFolder(arguments.course.folder, id);
  auto draft = icpc::draftOf(package);
  icpc::tryOut(draft, id, arguments.course);
  addProblem(folder, draft.files);

  fmt::print("Wrote {}\n", folder.string());
  if (!draft.notes.empty()) {
    fmt::print("Not carried over as it was:\n");
  }
  for (const auto& note : draft.notes) {
    fmt::print("  {}\n", printable(note));
  }
  fmt::print("Next: grader verify {}{}\n", id, problemsArgument(arguments.course.folder));
  return Exit::Done;
}

}  // namespace

Command addImport(CLI::App& app) {
  auto arguments = std::make_shared<ImportArguments>();
  auto* command = app.add_subcommand("import", "Make a problem from an ICPC or Kattis package");
  command->add_option("PACKAGE", arguments->package, "A folder, a .zip or a .kpp")->required();
  command->add_option("--id", arguments->id, "By default, the package's name")->type_name("ID");
  addSandboxOption(*command, arguments->course);
  addTargetProblemsOption(*command, arguments->course.folder);
  command->footer("Examples:\n  grader import contest/bridges\n  grader import B.zip --id bridges");
  return {command, [arguments] { return importPackage(*arguments); }};
}

}  // namespace grader::cli
