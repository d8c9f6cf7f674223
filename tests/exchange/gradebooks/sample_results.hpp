#pragma once

#include <algorithm>

#include "grader/exchange/gradebooks/gradebook.hpp"
#include "grader/report/wording/remarks.hpp"

namespace grader {

inline const std::string bom = "\xEF\xBB\xBF";

inline StudentResult scoring(std::optional<double> score, const std::string& id,
                             const std::string& name, const std::string& platformId = "") {
  StudentResult student{.id = id, .name = name, .platformId = platformId, .score = score};
  student.problems["dadi"].score = score;
  return student;
}

inline Results outOfFifteen(std::vector<StudentResult> students) {
  return {.problems = {{.id = "dadi", .title = "Dadi", .points = 15}},
          .students = std::move(students)};
}

inline std::vector<std::string> warningsOf(const FilledSheet& sheet) {
  std::vector<std::string> texts;
  std::ranges::transform(sheet.warnings, std::back_inserter(texts), describe);
  return texts;
}

inline StudentResult absent(const std::string& id, const std::string& name,
                            const std::string& platformId) {
  auto student = scoring(0, id, name, platformId);
  student.problems["dadi"].verdict = Verdict::Missing;
  return student;
}

inline std::vector<std::string> cellsUnder(const std::string& heading, const std::string& csv) {
  const auto list = parseClassList(csv, "out.csv");
  std::vector<std::string> cells;
  cells.reserve(list.students.size());
  for (const auto& listed : list.students) {
    cells.push_back(list.rows[listed.row].text(list.column({heading})));
  }
  return cells;
}

}  // namespace grader
