#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "grader/base/time/dates.hpp"
#include "grader/collect/downloads/platform_names.hpp"
#include "grader/term/gradebook.hpp"
#include "grader/term/report/reports.hpp"
#include "tests/support/scratch.hpp"

namespace grader::term::test {

/// Out of 10, on the one problem. `name_7` is named as Moodle does.
inline StudentResult workOf(const std::string& id, std::optional<double> score,
                            Receipt receipt = {}) {
  const auto moodle = parseMoodleName(id + "_assignsubmission_file").value().student;
  StudentResult result{.id = id, .name = moodle.name, .platformId = moodle.platformId};
  result.score = score;
  result.problems["p"] = {.verdict = score ? Verdict::WrongAnswer : Verdict::NotGraded,
                          .score = score};
  result.receipt = std::move(receipt);
  return result;
}

inline StudentResult absenceOf(const std::string& id, Receipt receipt = {}) {
  auto result = workOf(id, 0, std::move(receipt));
  result.problems["p"] = {.verdict = Verdict::Missing, .score = 0};
  return result;
}

/// Two weeks, due on 1 and 8 March 2027, with results made by hand.
class MadeTerm : public testing::Test {
 protected:
  using Week = std::vector<StudentResult>;

  /// An empty week is still to come.
  Gradebook book(const std::vector<Week>& weeks, const std::string& more = "") const {
    TermResults results;
    for (const auto& week : weeks) {
      const Results made{.problems = {{.id = "p", .title = "P", .points = 10}}, .students = week};
      results.push_back(week.empty() ? nullptr : std::make_shared<Results>(made));
    }
    const auto text = R"(scale: 30
time_zone: Europe/Rome
late: {per_day: 10%, at_most: 3 days}
assignments:
- {id: w1, due: 2027-03-01 23:59}
- {id: w2, due: 2027-03-08 23:59, weight: 2}
)" + more + (roster.empty() ? "" : "\nroster: " + folder.write("roster.csv", roster));
    return gradebookOf(parseCourseFile(text, folder / "course.yaml"), results,
                       parseDeadline(today, TimeZone()));
  }

  /// The CSV without its header.
  std::string rows(const std::vector<Week>& weeks, const std::string& more = "") const {
    const auto csv = gradebookCsv(book(weeks, more));
    return csv.substr(csv.find('\n') + 1);
  }

  grader::test::Scratch folder;
  std::string roster;
  std::string today = "2027-06-01";
};

}  // namespace grader::term::test
