#include <algorithm>
#include <ostream>
#include <span>

#include <fmt/core.h>

#include "grader/report/exports/csv_cells.hpp"
#include "grader/similar/page/outputs.hpp"

namespace grader::similar {
namespace {

struct UnwrittenPairs {
  std::string problem;
  std::vector<std::string> students;
  std::span<const Pair> pairs;
};

}  // namespace

void writePairs(const ComparedClass& compared, std::ostream& csv) {
  std::vector<UnwrittenPairs> problems;
  for (const auto& problem : compared.problems) {
    problems.push_back({textCell(problem.files.id), {}, problem.ranking.pairs});
    for (const auto& work : problem.files.works) {
      problems.back().students.push_back(textCell(work.id));
    }
  }
  const auto nextScore = [](const UnwrittenPairs& one) {
    return one.pairs.empty() ? -1 : one.pairs.front().score;
  };
  csv << "problem,first,second,score\n";
  for (;;) {
    const auto next = std::ranges::max_element(problems, {}, nextScore);
    if (next == problems.end() || next->pairs.empty()) {
      return;
    }
    const auto& [first, second, score] = next->pairs.front();
    csv << fmt::format("{},{},{},{:.4f}\n", next->problem, next->students[first],
                       next->students[second], score);
    next->pairs = next->pairs.subspan(1);
  }
}

}  // namespace grader::similar
