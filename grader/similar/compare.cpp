#include "grader/similar/compare.hpp"

#include <algorithm>
#include <utility>

#include "grader/similar/measure/read_code.hpp"

namespace grader::similar {
namespace {

constexpr std::size_t mostPairsListed = 50'000'000;

std::size_t pastCountIn(const ProblemWorks& problem) {
  return std::ranges::count_if(problem.works, &Work::isPast);
}

void refuseTooManyPairs(const ClassFiles& files) {
  std::size_t pairs = 0;
  for (const auto& problem : files.problems) {
    for (auto earlier = pastCountIn(problem); earlier < problem.works.size(); ++earlier) {
      pairs += earlier;
    }
  }
  if (pairs > mostPairsListed) {
    throw InputError(
        Message("--all-pairs would list {} pairs, and the limit is {}", pairs, mostPairsListed));
  }
}

/// Fills in the codes, and drops the works that have none. Returns the given code.
Code readWorks(ComparedProblem& problem, std::vector<LeftOutFile>& leftOut,
               sandbox::Sandbox& sandbox, unsigned jobs) {
  auto works = std::exchange(problem.files.works, {});
  FileSets sets;
  sets.reserve(works.size() + 1);
  for (const auto& work : works) {
    sets.push_back(&work.files);
  }
  sets.push_back(&problem.files.given);
  auto codes = readCode(sets, sandbox, jobs);
  for (std::size_t index = 0; index < works.size(); ++index) {
    if (auto& code = codes[index]) {
      problem.codes.push_back(std::move(*code));
      problem.files.works.push_back(std::move(works[index]));
    } else {
      for (const auto& file : works[index].files) {
        leftOut.push_back({works[index].id, file.name, Message("could not be read as code")});
      }
    }
  }
  return codes.back().value_or(Code());
}

}  // namespace

ComparedClass compare(ClassFiles files, const Results& results, const ComparingSettings& settings,
                      sandbox::Sandbox& sandbox) {
  if (settings.allPairs) {
    refuseTooManyPairs(files);
  }
  ComparedClass compared{.leftOut = std::move(files.leftOut)};
  for (auto& works : files.problems) {
    if (pastCountIn(works) < works.works.size()) {
      auto& problem = compared.problems.emplace_back(ComparedProblem{std::move(works)});
      const auto given = readWorks(problem, compared.leftOut, sandbox, settings.jobs);
      problem.mistakes = rareMistakes(problem.files, results);
      problem.ranking =
          rank(problem.codes, given,
               {pastCountIn(problem.files), problem.mistakes, settings.allPairs, settings.jobs});
    }
  }
  return compared;
}

}  // namespace grader::similar
