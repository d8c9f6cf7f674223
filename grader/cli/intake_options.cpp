#include "grader/cli/intake_options.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "grader/base/system/file.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/cli/presentation.hpp"
#include "grader/collect/listing.hpp"
#include "grader/collect/read_class.hpp"

namespace grader::cli {

void addIntakeOptions(CLI::App& command, IntakeArguments& arguments) {
  command
      .add_option("SUBMISSIONS", arguments.submissions,
                  "A folder for each student, a Moodle or Canvas zip, or a contest's database")
      ->required();
  command.add_option("--roster", arguments.roster, "Who is in the class, as CSV")
      ->type_name("FILE");
  command
      .add_option("--adjustments", arguments.adjustments,
                  "Your own choices of file and score; by default adjustments.yaml in --out")
      ->type_name("FILE");
  command.add_flag("--dry-run", arguments.dryRun, "Show which file answers what, and stop");
}

ClassWork takeIn(const IntakeArguments& arguments, const Course& course,
                 const std::filesystem::path& out) {
  ClassSource source{.path = arguments.submissions,
                     .excluded = {out, course.problems().front().folder.parent_path()},
                     .wanted = arguments.wanted,
                     .jobs = course.jobs()};
  if (!arguments.roster.empty()) {
    source.roster = parseClassList(readFile(arguments.roster), arguments.roster);
    source.excluded.emplace_back(arguments.roster);
  }
  const bool isNamed = !arguments.adjustments.empty();
  const auto file = isNamed ? std::filesystem::path(arguments.adjustments) : adjustmentsIn(out);
  if (isNamed || exists(file)) {
    source.adjustments = parseAdjustments(readFile(file), file, course.catalog());
    source.excluded.push_back(file);
  }
  const auto naming = arguments.dryRun ? Naming::AsHandedIn : Naming::ForCompilers;
  return readClass(source, Matcher(course.catalog(), course.languages(), naming));
}

Exit showMatching(const ClassWork& classWork, const Course& course) {
  fmt::print("{}", matchListing(classWork, course.problems()));
  for (const auto& submission : classWork.submissions) {
    for (const auto& warning : submission.warnings) {
      printWarning(printable(submission.id) + ": " + describe(warning));
    }
  }
  return Exit::Done;
}

}  // namespace grader::cli
