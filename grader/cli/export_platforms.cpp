#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "grader/base/system/file.hpp"
#include "grader/cli/commands.hpp"
#include "grader/cli/presentation.hpp"
#include "grader/exchange/gradebooks/canvas.hpp"
#include "grader/exchange/gradebooks/moodle.hpp"
#include "grader/report/page_names.hpp"
#include "grader/store/stored_results.hpp"

namespace grader::cli {
namespace {

struct UploadArguments {
  std::string reports;
  std::string download;
  std::string assignment;
  std::string out;

  Results results() const { return loadStoredResults(reports); }

  ClassList sheet() const { return parseClassList(readFile(download), download); }

  std::filesystem::path target(const std::string& name) const {
    auto path = std::filesystem::path(out.empty() ? reports : out) / name;
    if (std::error_code absent; equivalent(path, download, absent)) {
      throw InputError(Message("would be overwritten; rename it, or choose another --out"), {path});
    }
    return path;
  }
};

void writeSheet(const FilledSheet& sheet, const std::filesystem::path& path) {
  writeFile(path, sheet.bytes);
  printWarnings(sheet.warnings);
  fmt::print("{}\n", path.string());
}

Exit exportMoodle(const UploadArguments& arguments) {
  const auto results = arguments.results();
  const auto sheet = fillWorksheet(results, arguments.sheet());
  const auto zip = feedbackZip(sheet.rows, [&](const StudentResult& student) {
    return readFile(std::filesystem::path(arguments.reports) / "students" / pageName(student.id));
  });
  const auto zipPath = arguments.target("moodle-feedback.zip");
  writeSheet(sheet, arguments.target("moodle-grades.csv"));
  writeFile(zipPath, zip);
  fmt::print("{}\n", zipPath.string());
  return Exit::Done;
}

Exit exportCanvas(const UploadArguments& arguments) {
  const auto results = arguments.results();
  writeSheet(fillGradebook(results, arguments.sheet(), arguments.assignment),
             arguments.target("canvas-grades.csv"));
  return Exit::Done;
}

void addUploadOptions(CLI::App& command, UploadArguments& arguments, const std::string& sheet,
                      const std::string& help) {
  command.add_option("DIR", arguments.reports, "The output of `grader grade`")->required();
  command.add_option(sheet, arguments.download, help)->type_name("FILE")->required();
  command.add_option("--out", arguments.out, "The folder for what to upload; by default DIR")
      ->type_name("FOLDER");
}

}  // namespace

std::vector<Command> addPlatformExports(CLI::App& exports) {
  auto arguments = std::make_shared<UploadArguments>();
  auto* moodle = exports.add_subcommand("moodle", "Fill in a worksheet, and zip the feedback");
  addUploadOptions(*moodle, *arguments, "WORKSHEET,--worksheet",
                   "From \"Download grading worksheet\"");
  moodle->footer(R"(Example:
  grader export moodle reports Grades.csv)");

  auto* canvas = exports.add_subcommand("canvas", "Fill in a Canvas gradebook");
  addUploadOptions(*canvas, *arguments, "GRADEBOOK,--gradebook", "From the gradebook's Export");
  canvas->add_option("--assignment", arguments->assignment, "Its title or number, among several")
      ->type_name("NAME");
  canvas->footer(R"(Example:
  grader export canvas reports Grades.csv --assignment MasterMind)");

  return {{moodle, [arguments] { return exportMoodle(*arguments); }},
          {canvas, [arguments] { return exportCanvas(*arguments); }}};
}

}  // namespace grader::cli
