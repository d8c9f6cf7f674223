#include "grader/serve/marking/served_reports.hpp"

#include <sstream>
#include <utility>

#include "grader/base/system/file.hpp"
#include "grader/report/exports/exports.hpp"
#include "grader/report/pages/pages.hpp"
#include "grader/report/report_folder.hpp"
#include "grader/report/wording/wording.hpp"
#include "grader/store/results_json.hpp"
#include "grader/store/term_notes.hpp"

namespace grader::serve::marking {

Response servedReport(const std::string& name, const Results& results,
                      const std::filesystem::path& folder) {
  const Wording say(results.presentation.language);
  if (results.problems.empty()) {
    return textResponse(say("Nothing has been graded yet.") + "\n", Status::NotFound);
  }
  if (name == "index.html") {
    return htmlResponse(classPage(results, is_regular_file(folder / "similar.html")));
  }
  if (name == "grades.csv") {
    return download(gradesCsv(results), name);
  }
  if (name == "grades.xlsx") {
    return download(gradesXlsx(results, TemporaryFolder().path()), name);
  }
  if (name == "results.json") {
    std::ostringstream json;
    writeResults(results, json);
    return jsonResponse(std::move(json).str());
  }
  if ((name == "similar.html" || name == "similar.csv") && is_regular_file(folder / name)) {
    auto bytes = readFile(folder / name);
    return name.ends_with(".csv") ? download(std::move(bytes), name)
                                  : htmlResponse(std::move(bytes));
  }
  for (const auto& problem : results.problems) {
    if (name == "problems/" + pageName(problem.id)) {
      return htmlResponse(problemPage(results, problem));
    }
  }
  for (const auto& student : results.students) {
    if (name == "students/" + pageName(student.id)) {
      return htmlResponse(studentPage(results, student, loadTermNotes(folder)[student.id].note));
    }
  }
  return textResponse(
      say("There is no such page. Use the whole of the link that you were given.") + "\n",
      Status::NotFound);
}

}  // namespace grader::serve::marking
