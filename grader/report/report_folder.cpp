#include "grader/report/report_folder.hpp"

#include <functional>
#include <vector>

#include "grader/base/system/parallel.hpp"
#include "grader/report/exports/exports.hpp"
#include "grader/report/page_names.hpp"
#include "grader/report/pages/pages.hpp"

namespace grader {

void stageReports(const Results& results, OutputFolder& out, unsigned jobs) {
  // The slowest first. Each file is staged as it is made, so few are ever in memory.
  std::vector<std::function<void()>> tasks{
      [&] { out.stage("grades.xlsx", gradesXlsx(results, out.privateFolder())); },
      [&] { out.stage("index.html", classPage(results)); },
      [&] { out.stage("grades.csv", gradesCsv(results)); }};
  for (const auto& problem : results.problems) {
    tasks.emplace_back(
        [&] { out.stage("problems/" + pageName(problem.id), problemPage(results, problem)); });
  }
  for (const auto& student : results.students) {
    tasks.emplace_back(
        [&] { out.stage("students/" + pageName(student.id), studentPage(results, student)); });
  }
  inParallel(tasks.size(), jobs, [&](std::size_t index) { tasks[index](); });
}

}  // namespace grader
