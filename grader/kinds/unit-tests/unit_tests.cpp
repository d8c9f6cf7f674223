#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/base/yaml/yaml.hpp"
#include "grader/kinds/case_file.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/kinds/unit-tests/feedback_tests.hpp"
#include "grader/kinds/unit-tests/public_tests.hpp"
#include "grader/kinds/unit-tests/test_groups.hpp"
#include "grader/kinds/unit-tests/test_runner.hpp"

namespace grader {
namespace {

/// A framework's own set-up counts towards a test's time.
constexpr Duration usualTestTime{2000};

/// The cases are a teacher's own tests, which their framework runs.
class UnitTestsKind : public Kind {
 public:
  std::string_view name() const override { return "unit-tests"; }
  std::string_view inputWord() const override { return "test"; }

  std::vector<std::string> ownKeys() const override {
    return {"class", "solution_files", "build", "memory_checks", "rules"};
  }

  void readKeys(const yaml::Node& root, Problem& problem) override {
    for (const auto* key : {"compare", "checker", "validator", "generator", "inputs", "generate"}) {
      root.refuseKey(key, "the tests decide");
    }
    if (const auto* name = root.find("class")) {
      problem.solutionName = name->text();
    }
    if (const auto* limits = root.find("limits");
        limits == nullptr || limits->find("time") == nullptr) {
      problem.limits.time = usualTestTime;
    }
    problem.tests = filesUnder(problem.folder / "tests");
    if (problem.tests.empty()) {
      root.at("kind").fail(
          Message("expected the tests in a folder named tests/, beside this file"));
    }
    if (problem.referenceFile.empty()) {
      readWhatStandsForReference(root, problem);
    } else {
      root.refuseKey("solution_files", "the reference shows them");
    }
  }

  bool callsIntoSolution() const override { return true; }

  std::unique_ptr<Runner> prepare(const Problem& problem, const Solution& solution,
                                  Toolchain& toolchain) const override {
    if (solution.language->unitTests == nullptr || solution.language->name != found_.language) {
      throw DiagnosticError(Message("this is {}, but the problem takes only {}",
                                    solution.language->name, found_.language));
    }
    return makeTestRunner(problem, found_.tests, found_.order, solution, toolchain);
  }

  std::vector<std::string> groupKeys() const override { return {"tests"}; }
  std::vector<std::string> caseKeys() const override { return {}; }

  std::vector<Case> readCases(const yaml::Node& group, const Problem& /*problem*/) const override {
    const auto& listed = group.at("tests");
    std::vector<Case> cases;
    for (const auto& item : listed.isText() ? std::vector{listed} : listed.items()) {
      cases.push_back(caseOfTest(item.text(), item.line()));
    }
    if (cases.empty()) {
      listed.fail(Message("expected at least one case: an empty group would give its points away"));
    }
    return cases;
  }

  std::vector<std::string> writeCases(const Group& group, CaseWriter& /*writer*/) const override {
    std::vector<std::string> written{"tests:"};
    for (const auto& test : group.cases) {
      written.push_back("  - " + yaml::quoted(test.input));
    }
    return written;
  }

  void settleGroups(std::vector<Group>& groups, const Problem& problem, const Solution* reference,
                    Toolchain& toolchain) const override {
    found_.tests.files = problem.tests;
    if (reference == nullptr) {
      found_.order.clear();
      for (const auto& group : groups) {
        std::ranges::transform(group.cases, std::back_inserter(found_.order), &Case::input);
      }
      return;
    }
    const auto& language = *reference->language;
    if (language.unitTests == nullptr) {
      throw InputError(Message("unit tests cannot be run in {}", language.name),
                       {problem.folder / problem.referenceFile});
    }
    found_.language = language.name;
    found_.tests.places = language.unitTests->placesOf(problem, *reference, toolchain);
    auto [passed, skipped, places] = tryReference(problem, found_.tests, *reference, toolchain);
    if (passed.empty()) {
      throw InputError(skipped.empty() ? Message("no tests in {} were found here", language.name)
                                       : Message("the reference skips every test"),
                       {problem.folder / "tests"});
    }
    groupTests(groups, passed, skipped);
    found_.order = std::move(passed);
    found_.reference = *reference;
    found_.places = std::move(places);
    for (const auto& name : skipped) {
      found_.places.erase(name);
    }
  }

  bool referenceGivesAnswers() const override { return false; }

  PublicPart publicPart(const Problem& problem, std::vector<Group>& groups) const override {
    return withSettings(publicTests(problem.tests, found_.places, groups), problem);
  }

  PublicPart feedbackPart(const Problem& problem, std::vector<Group>& groups,
                          Toolchain& toolchain) const override {
    if (found_.reference.files.empty()) {
      return publicPart(problem, groups);
    }
    return withSettings(
        feedbackTests(problem, found_.tests, found_.places, groups, found_.reference, toolchain),
        problem);
  }

  std::string normalInput(std::string_view input) const override { return std::string(input); }
  std::string normalAnswer(std::string_view /*input*/, std::string_view answer) const override {
    return std::string(answer);
  }
  std::string normalPiece(std::string_view piece, bool /*isSymbol*/,
                          bool& /*inString*/) const override {
    return std::string(piece);
  }
  std::vector<Check> checksFor(std::string /*answer*/) const override {
    return caseOfTest("").checks;
  }

 private:
  PublicPart withSettings(PublicPart part, const Problem& problem) const {
    std::vector<std::string> places;
    std::ranges::transform(found_.tests.places, std::back_inserter(places), yaml::quoted);
    part.settings = "solution_files: [" + joined(places) + "]\n";
    if (problem.languages.empty()) {
      part.settings += "languages: [" + yaml::quoted(found_.language) + "]\n";
    }
    return part;
  }

  /// As in a students' edition, whose `tests.yaml` names each test in full.
  void readWhatStandsForReference(const yaml::Node& root, const Problem& problem) {
    const auto* files = root.find("solution_files");
    if (files == nullptr) {
      root.at("kind").fail(
          Message("unit tests need a 'reference': the cases are the tests that it passes"));
    }
    if (problem.languages.size() != 1) {
      files->fail(Message("with no reference, 'languages' must name just one"));
    }
    found_ = {problem.languages.front(), {.places = files->texts()}};
  }

  /// Written by `settleGroups`, and only read once threads share it.
  mutable struct {
    std::string language;
    UnitTests tests;
    std::vector<std::string> order;
    TestPlaces places;
    Solution reference;
  } found_;
};

}  // namespace

std::shared_ptr<Kind> unitTestsKind() {
  return std::make_shared<UnitTestsKind>();
}

}  // namespace grader
