#include "grader/model/problem.hpp"

#include <algorithm>

#include "grader/base/text/diagnostic.hpp"
#include "grader/base/text/spelling.hpp"

namespace grader {

std::vector<std::string> Problem::names() const {
  auto all = aliases;
  all.insert(all.begin(), id);
  if (!solutionName.empty()) {
    all.push_back(solutionName);
  }
  return all;
}

Options Problem::completeOptions(const Options& declared) const {
  const auto choices = notation() != nullptr ? notation()->choices() : OptionChoices();
  Options options;
  std::vector<std::string> optionNames;
  for (const auto& [name, values] : choices) {
    options[name] = values.front();
    optionNames.push_back(name);
  }
  for (const auto& [name, value] : declared) {
    const auto choice = choices.find(name);
    if (choice == choices.end()) {
      throw InputError(unknownWord("option", name, optionNames));
    }
    if (std::ranges::count(choice->second, value) == 0) {
      throw InputError(unknownWord(name, value, choice->second));
    }
    options[name] = value;
  }
  return options;
}

}  // namespace grader
