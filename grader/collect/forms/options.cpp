#include "grader/collect/forms/options.hpp"

#include <algorithm>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/base/yaml/yaml.hpp"
#include "grader/collect/forms/cells.hpp"

namespace grader {

Options optionsInRow(const SheetRow& row, const FormSheet& sheet, const Problem& problem) {
  Options chosen;
  if (problem.notation() == nullptr) {
    return chosen;
  }
  for (const auto& [name, values] : problem.notation()->choices()) {
    for (const auto column : sheet.columns.others) {
      const auto cell = excerpt(row.text(column), 100);
      const auto heading = nameWords(sheet.header.text(column));
      if (saysNothing(cell) || std::ranges::count(heading, upperCased(name)) == 0) {
        continue;
      }
      if (const auto value = std::ranges::find(values, nameWords(cell), nameWords);
          value != values.end()) {
        chosen[name] = *value;
      } else if (heading.back() == upperCased(name)) {
        chosen.emplace(name, cell);
      }
    }
  }
  return chosen;
}

std::string submissionFileWith(const std::map<std::string, Options>& byProblem) {
  std::string text;
  for (const auto& [problem, options] : byProblem) {
    text += options.empty() ? "" : "  " + yaml::quoted(problem) + ":\n";
    for (const auto& [name, value] : options) {
      text += "    " + name + ": " + yaml::quoted(value) + "\n";
    }
  }
  return text.empty() ? "" : "options:\n" + text;
}

}  // namespace grader
