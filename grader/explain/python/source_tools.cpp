#include "grader/explain/python/source_tools.hpp"

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <map>
#include <utility>

#include "grader/base/embedded.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/languages/python/tools.hpp"

namespace grader::explain_python {
namespace {

constexpr sandbox::Quota readingQuota{Duration(20'000), Duration(60'000), mebibytes(1024),
                                      mebibytes(64)};
constexpr std::size_t mostSnippetsRead = 60;

/// Each module after those that it imports.
std::vector<std::string> wordsThatLoad(const std::vector<std::string>& modules) {
  const std::string folder = "explain/python/";
  std::vector<std::string> command{"-c", std::string(embeddedFile(folder + "load_modules.py")),
                                   std::to_string(modules.size() + 1), "warm",
                                   pythonTool("warm.py").bytes};
  for (const auto& module : modules) {
    command.push_back(std::filesystem::path(module).filename());
    command.emplace_back(embeddedFile(folder + module + ".py"));
  }
  return command;
}

std::vector<std::string> teachersCode(const Subject& subject) {
  std::vector<std::string> code;
  for (const auto* files : {&subject.problem().tests, &subject.problem().provided}) {
    for (const auto& [name, bytes] : *files) {
      if (name.ends_with(".py")) {
        code.push_back(bytes);
      }
    }
  }
  for (const auto& group : subject.suite.groups()) {
    for (const auto& test : group.cases) {
      if (subject.problem().kind->name() == "snippet" && code.size() < mostSnippetsRead) {
        code.push_back(test.input);
      }
    }
  }
  return code;
}

}  // namespace

const std::vector<std::string>& wordsThatStart(Tool tool) {
  static const std::map<Tool, std::vector<std::string>> commands{
      {Tool::Examine,
       wordsThatLoad({"json_tool", "student_file", "wanted_names", "quick/finding",
                      "quick/syntax_sentences", "quick/failed_line", "quick/error_causes",
                      "quick/error_sentences", "quick/missing_definitions", "quick/silent_slips",
                      "quick/wrong_results", "quick/run_notes", "quick/examine"})},
      {Tool::Propose,
       wordsThatLoad({"json_tool", "student_file", "wanted_names", "edits/proposals",
                      "edits/operator_edits", "edits/value_edits", "edits/call_edits",
                      "edits/condition_edits", "edits/statement_edits", "edits/added_statements",
                      "edits/paired_edits", "edits/syntax_edits", "edits/silent_lines",
                      "edits/propose"})},
      {Tool::AroundHarness,
       wordsThatLoad({"inside/own_sources", "inside/step_counter", "inside/watched_run",
                      "inside/edited_modules", "inside/rehearsers", "inside/pytest_rehearser",
                      "inside/rehearsal_batch", "inside/around_harness"})}};
  return commands.at(tool);
}

nlohmann::json textsOf(const Solution& solution) {
  auto texts = nlohmann::json::object();
  for (const auto& [name, bytes] : solution.files) {
    texts[name] = bytes;
  }
  return texts;
}

std::string asText(const nlohmann::json& value) {
  return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

nlohmann::json ask(Tool tool, const Subject& subject, nlohmann::json request) {
  request["files"] = textsOf(subject.solution);
  request["plain"] = nlohmann::json::object();
  for (const auto& [name, bytes] : subject.solution.files) {
    if (auto plain = withPlainSpaces(bytes); plain != bytes) {
      request["plain"][name] = std::move(plain);
    }
  }
  request["definitions"] = subject.problem().kind->definitions();
  request["code"] = teachersCode(subject);
  auto command = pythonInterpreter(*subject.solution.language);
  std::ranges::copy(wordsThatStart(tool), std::back_inserter(command));
  command.push_back(sandbox::forkMark);
  const auto outcome =
      sandbox::Box(subject.toolchain.sandbox(), {})
          .run({.command = std::move(command), .input = asText(request), .quota = readingQuota});
  if (!outcome.succeeded()) {
    throw DiagnosticError({Message("the compiler failed"), {}, excerpt(outcome.err)});
  }
  return nlohmann::json::parse(outcome.out);
}

}  // namespace grader::explain_python
