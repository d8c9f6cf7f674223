#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/kinds/case_file.hpp"
#include "grader/kinds/printed.hpp"
#include "grader/kinds/snippet/snippet_runner.hpp"
#include "grader/languages/table.hpp"
#include "grader/languages/trials/support.hpp"

namespace grader {
namespace {

Check thrownIs(std::string_view type) {
  // Harnesses name a class with no spaces.
  return {.name = thrownCheck, .expected = replaced(type, " ", ""), .match = Match::Equal};
}

const std::string& readClassName(const yaml::Node& node) {
  const auto bare = replaced(node.text(), "::", "");
  if (trimmed(bare).empty() || bare.find_first_of("(:\"'") != std::string::npos) {
    node.fail(Message(
        "expected just the name of a class; to check its message, catch it and print that"));
  }
  return node.text();
}

/// A case is a few lines that use the solution, and what they print is the answer.
class SnippetKind : public PrintedKind {
 public:
  std::string_view name() const override { return "snippet"; }
  std::string_view inputWord() const override { return "code"; }

  std::vector<std::string> ownKeys() const override {
    return {"class", "build", "memory_checks", "rules"};
  }

  void readKeys(const yaml::Node& root, Problem& problem) override {
    PrintedKind::readKeys(root, problem);
    if (const auto* name = root.find("class")) {
      problem.solutionName = name->text();
    }
    std::vector<std::string> able;
    for (const auto& language : builtinLanguages()) {
      if (language.snippets != nullptr) {
        able.push_back(language.name);
        support_ = problem.languages == std::vector{language.name} ? language.snippets : support_;
      }
    }
    if (support_ == nullptr) {
      const auto* languages = root.find("languages");
      (languages != nullptr ? *languages : root.at("kind"))
          .fail(Message("snippets are in one language, so 'languages' must name just one of {}",
                        joined(able)));
    }
    language_ = problem.languages.front();
  }

  bool callsIntoSolution() const override { return true; }

  std::unique_ptr<Runner> prepare(const Problem& problem, const Solution& solution,
                                  Toolchain& toolchain) const override {
    if (solution.language->name != language_ || solution.language->snippets == nullptr) {
      throw InputError(
          Message("the snippets are {}, and this is {}", language_, solution.language->name),
          {problem.folder / problem.referenceFile});
    }
    return makeSnippetRunner(problem, solution, toolchain);
  }

  std::vector<std::string> caseKeys() const override {
    return {"code", "expect", "code_file", "expect_file", "name"};
  }

  Case readCase(const yaml::Node& node, const Problem& problem) const override {
    const auto code = readCaseText(node, "code", problem);
    if (!code || trimmed(code->text).empty()) {
      node.fail(Message("the key '{}' is missing", "code"));
    }
    Case test{.input = normalText(code->text), .isPlain = false};
    const auto* expect = node.find("expect");
    if (expect != nullptr && expect->isMap()) {
      expect->allowKeys({"throws", "file", "contains", "pattern"});
    }
    if (const auto* type =
            expect != nullptr && expect->isMap() ? expect->find("throws") : nullptr) {
      expect->allowKeys({"throws"});
      test.checks = {thrownIs(readClassName(*type))};
    } else if (auto output = readExpectedOutput(node, problem)) {
      test.checks = {thrownIs(nothingThrown), std::move(*output)};
    } else if (!problem.referenceFile.empty()) {
      test.checks = {thrownIs(nothingThrown), {.name = stdoutCheck, .asksReference = true}};
    }
    return test;
  }

  std::vector<std::string> writeCase(const Case& test, CaseWriter& writer) const override {
    const auto& last = test.checks.back();
    return {writer.member("code", test.input),
            "expect: " + (last.name == thrownCheck ? "{throws: " + yaml::quoted(last.expected) + "}"
                                                   : writer.expectation(last))};
  }

  /// With a reference, it is enough that they work with that.
  void settleGroups(std::vector<Group>& groups, const Problem& /*problem*/,
                    const Solution* reference, Toolchain& toolchain) const override {
    if (reference != nullptr) {
      return;
    }
    std::vector<std::string> snippets;
    std::vector<Place> places;
    for (const auto& group : groups) {
      for (const auto& test : group.cases) {
        snippets.push_back(test.input);
        places.push_back(group.placeOf(test));
      }
    }
    if (const auto errors = support_->syntaxErrors(snippets, toolchain); !errors.empty()) {
      const auto& [index, error] = *errors.begin();
      throw InputError({Message("this code is not valid {}: {}", language_, error.message),
                        places.at(index), error.log});
    }
  }

  void takeAnswers(Case& test, const Attempt& reference) const override {
    const auto& thrown = *std::ranges::find(reference.outputs, thrownCheck, &Output::name);
    if (test.checks.back().asksReference && thrown.text != nothingThrown) {
      throw InputError(Message("the reference throws {} here; if that is meant, write `expect: {}`",
                               thrown.text, "{throws: " + thrown.text + "}"));
    }
    Kind::takeAnswers(test, reference);
  }

  std::vector<Check> checksFor(std::string answer) const override {
    return {thrownIs(nothingThrown), {stdoutCheck, std::move(answer)}};
  }

  std::string codeToTry(const Case& test, const Problem& /*problem*/,
                        const Solution& /*solution*/) const override {
    return test.input;
  }

 private:
  std::string language_;
  const SnippetSupport* support_ = nullptr;
};

}  // namespace

std::shared_ptr<Kind> snippetKind() {
  return std::make_shared<SnippetKind>();
}

}  // namespace grader
