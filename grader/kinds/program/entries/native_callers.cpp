#include <algorithm>
#include <filesystem>
#include <utility>

#include <fmt/core.h>

#include "grader/base/text/strings.hpp"
#include "grader/kinds/program/entries/callers.hpp"
#include "grader/languages/rules/code_reader.hpp"
#include "grader/languages/sources.hpp"

namespace grader::entries {
namespace {

constexpr std::size_t mostFunctionsTried = 4;

/// Up to where a lambda starts a line, or follows `using namespace std;`.
constexpr const char* upToCppLambda = R"(\A(?s:.*?)^(?:using namespace std; *)?\[[&=]?\]\s*[(<])";

/// Those of the first file that only `main` may call, the last first. A method is `Class.name`.
std::vector<std::string> outermostFunctions(const Problem& problem, const Solution& solution,
                                            Toolchain& toolchain) {
  const auto& language = *solution.language;
  CodeOutline outline;
  try {
    outline = language.codeReader->read(
        problem, language, {decodedSources(solution.files, language), solution.files.size()},
        toolchain);
  } catch (const UnreadableCode&) {
    return {};  // The compiler will say what is wrong with it.
  }
  std::vector<std::string> names;
  for (auto index = outline.functions.size(); index-- > 0 && names.size() < mostFunctionsTried;) {
    const auto& [name, file, line, isPrivate] = outline.functions[index];
    const bool isHelper = std::ranges::any_of(outline.calls, [&](const CodeOutline::Call& call) {
      const auto& caller = outline.functions.at(call.site.function).name;
      return call.callee == index && caller != "main" && !(caller + ".").starts_with(name + ".");
    });
    if (file == 0 && !isHelper && name != "main" && !name.starts_with("main.") &&
        !firstMatch(R"(\A[\pL\d_$]+(?:\.\w+)?\z)", name).empty()) {
      names.push_back(name);
    }
  }
  return names;
}

/// Starts from a file that includes the student's, to reach its static functions and templates.
Solution around(Solution solution, const std::string& before, const std::string& after) {
  const std::filesystem::path path = solution.files.front().name;
  solution.spare.push_back(solution.files.front());
  solution.files.front() = {
      (path.parent_path() / "grader_answer").string() + solution.language->extensions.front(),
      fmt::format("{}\n#define main students_main\n#include \"{}\"\n#undef main\n{}\n", before,
                  path.filename().string(), after)};
  return solution;
}

/// A lambda that passes its arguments on, if the function takes them.
std::string forwarderTo(const std::string& name) {
  return fmt::format("[](auto&... given) -> decltype({0}(given...)) {{ return {0}(given...); }}",
                     contains(name, ".") ? replaced(name, ".", "().") : "::" + name);
}

}  // namespace

std::vector<Caller> cCallers(const Problem& problem, const Solution& solution,
                             const std::vector<Shape>& shapes, Toolchain& toolchain) {
  const auto names = outermostFunctions(problem, solution, toolchain);
  if (names.empty()) {
    return {};
  }
  // Short C leans on what an unoptimised build leaves in its registers.
  auto program = around(solution, R"(#pragma GCC optimize("O0"))",
                        fmt::format("void *graderFunctions[] = {{{}, 0}};", joined(names)));
  program.files.insert(program.files.begin(), callerFile("grader_caller.c", solution));
  return {{std::move(program), shapes}};
}

std::vector<Caller> cppCallers(const Problem& problem, const Solution& solution,
                               const std::vector<Shape>& shapes, Toolchain& toolchain) {
  auto answer = solution;
  std::vector<std::string> functions;
  auto text = textOf(solution);
  if (const auto head = firstMatch(upToCppLambda, text); !head.empty()) {
    // In a function, where it may capture.
    text.insert(head.rfind('['), "auto graderLambda() { return ");
    answer.files.front().bytes = text + "\n;}\n";
    functions = {"graderLambda()"};
  } else {
    std::ranges::transform(outermostFunctions(problem, solution, toolchain),
                           std::back_inserter(functions), forwarderTo);
  }

  std::vector<Caller> callers;
  for (const auto& function : functions) {
    for (const auto shape : shapes) {
      auto program = around(
          answer, R"(#include "grader_caller.h")",
          fmt::format("int main() {{ grader_caller::with_{}({}); }}", nameOf(shape), function));
      program.files.push_back(callerFile("grader_caller.h", solution));
      callers.push_back({std::move(program), {shape}});
    }
  }
  return callers;
}

}  // namespace grader::entries
