#include "grader/kinds/program/entries/callers.hpp"

#include <filesystem>
#include <utility>

#include "grader/base/embedded.hpp"
#include "grader/base/text/pattern.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader::entries {

std::vector<Caller> callersOf(const Problem& problem, const Solution& solution,
                              const std::vector<Shape>& shapes, Toolchain& toolchain) {
  const auto& language = *solution.language;
  if (language.name == "Java") {
    return javaCallers(solution, shapes);
  }
  if (language.name == "C" || language.name == "C++") {
    return (language.name == "C" ? cCallers : cppCallers)(problem, solution, shapes, toolchain);
  }
  for (const std::string name :
       {"grader_caller.py", "grader_caller.js", "grader_caller.rb", "grader_caller.pl"}) {
    if (language.compiles(name)) {
      auto program = solution;
      program.files.insert(program.files.begin(), callerFile(name, solution));
      return {{std::move(program), shapes}};
    }
  }
  return {};
}

SourceFile callerFile(const std::string& name, const Solution& solution) {
  return {std::filesystem::path(solution.files.front().name).replace_filename(name),
          std::string(embeddedFile("kinds/program/entries/callers/" + name))};
}

std::string textOf(const Solution& solution) {
  return withUnixLineEnds(decodeText(solution.files.front().bytes));
}

std::string firstMatch(const std::string& pattern, std::string_view text) {
  const auto found = Pattern(pattern).matchesIn(text, 1);
  return found.empty() ? "" : found.front();
}

}  // namespace grader::entries
