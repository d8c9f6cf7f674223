#include "grader/collect/matching/function_shares.hpp"

#include <algorithm>
#include <set>
#include <string>

#include "grader/collect/matching/companions.hpp"

namespace grader {

void joinSharesOfFunctions(const Problem& problem, std::vector<Candidates>& programs) {
  Candidates whole;
  std::multiset<std::string> classes;
  for (const auto& program : programs) {
    for (const auto* file : program) {
      if (std::ranges::count(whole, file) == 0) {
        whole.push_back(file);
        classes.insert(file->outline.types.begin(), file->outline.types.end());
      }
    }
  }
  const auto isClassApart = [&](const Contender* file) {
    const auto& types = file->outline.types;
    return file->language == whole.front()->language && !types.empty() && linksBySymbol(*file) &&
           file->language->headers.empty() &&
           std::ranges::all_of(types, [&](const auto& name) { return classes.count(name) == 1; });
  };
  const auto isDefinedOnce = [&](const std::string& name) {
    return std::ranges::count_if(whole, [&](const Contender* file) {
             return file->outline.definitions.contains(name);
           }) == 1;
  };
  const auto functions = problem.kind->definitions();
  if (programs.size() > 1 && !functions.empty() && std::ranges::all_of(functions, isDefinedOnce) &&
      std::ranges::all_of(whole, isClassApart)) {
    programs = {whole};
  }
}

}  // namespace grader
