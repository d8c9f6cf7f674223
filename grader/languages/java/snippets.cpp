#include "grader/languages/java/snippets.hpp"

#include <boost/algorithm/hex.hpp>

#include "grader/base/text/strings.hpp"
#include "grader/languages/java/build.hpp"
#include "grader/languages/java/trials.hpp"
#include "grader/languages/trials/records.hpp"
#include "grader/languages/trials/support.hpp"

namespace grader {
namespace {

std::vector<SourceFile> asJavaSnippets(std::span<const std::string> snippets) {
  std::vector<SourceFile> parts;
  for (const auto& code : snippets) {
    parts.push_back(inJavaRole("snippet", code, std::to_string(parts.size() + 1)));
  }
  return parts;
}

/// See `noteOn` in tools/Snippet.java.
std::map<std::size_t, Diagnostic> unbuiltJavaSnippets(std::string_view product) {
  std::map<std::size_t, Diagnostic> unbuilt;
  for (const auto note : javaNotesOn(product)) {
    const auto spaced = replaced(note, "=", " ");
    if (const auto parts = words(spaced); parts.front() == "unbuilt") {
      unbuilt[parseNumber<std::size_t>(parts.at(1)).value()] = {
          messageOfAbsence(boost::algorithm::unhex(std::string(parts.at(3).substr(1)))),
          {.line = parseNumber<std::size_t>(parts.at(2)).value_or(0)}};
    }
  }
  return unbuilt;
}

class JavaSnippets : public SnippetSupport {
 public:
  TrialProgram build(const Problem& problem, std::span<const std::string> snippets,
                     const Solution& solution, Toolchain& toolchain) const override {
    TrialProgram program{
        buildJavaTrials("snippets", asJavaSnippets(snippets), problem, solution, toolchain)};
    for (auto& [index, cause] : unbuiltJavaSnippets(program.executable.files.front().bytes)) {
      program.unbuilt[std::to_string(index)] = std::move(cause);
    }
    return program;
  }

  std::map<std::size_t, Diagnostic> syntaxErrors(std::span<const std::string> snippets,
                                                 Toolchain& toolchain) const override {
    return unbuiltJavaSnippets(askJavaCompiler("syntax", asJavaSnippets(snippets), toolchain));
  }
};

}  // namespace

const SnippetSupport* javaSnippets() {
  static const JavaSnippets support;
  return &support;
}

}  // namespace grader
