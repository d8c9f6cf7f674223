#include "grader/model/problem.hpp"

#include <algorithm>

#include "grader/base/text/diagnostic.hpp"
#include "grader/base/text/line_ends.hpp"
#include "grader/base/text/spelling.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/languages/calls/call.hpp"

namespace grader {

std::vector<std::string> Problem::names() const {
  auto all = aliases;
  all.insert(all.begin(), id);
  if (!className.empty()) {
    all.push_back(className);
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

std::string Problem::normalInput(std::string_view input) const {
  if (kind == Kind::Function) {
    return toText(parseCall(input, functions), functions);
  }
  auto text = withUnixLineEnds(input);
  // A program gets its last line end back when it is run.
  if (text.size() > 1 && text.ends_with('\n') && !text.ends_with("\n\n")) {
    text.pop_back();
  }
  return kind == Kind::Turing ? upperCased(text) : text;
}

std::string Problem::normalAnswer(std::string_view input, std::string_view answer) const {
  switch (kind) {
    case Kind::Function:
      return toText(parseValue(answer, functions[parseCall(input, functions).function].result));
    case Kind::Turing:
      return upperCased(trimmed(answer));
    case Kind::Program:
      break;
  }
  return withUnixLineEnds(withoutLastLineEnds(answer));
}

}  // namespace grader
