#include "grader/kinds/kind.hpp"

#include <algorithm>
#include <memory>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/kinds/case_file.hpp"
#include "grader/kinds/table.hpp"

namespace grader {

std::vector<std::string> Kind::caseKeys() const {
  return {"input", "expect", "input_file", "expect_file", "name"};
}

std::vector<Case> Kind::readCases(const yaml::Node& group, const Problem& problem) const {
  const auto keys = caseKeys();
  const auto& listed = group.at("cases");
  std::vector<Case> cases;
  for (const auto& node : listed.items()) {
    if (std::ranges::any_of(node.members(), [&](const yaml::Node& member) {
          return std::ranges::count(keys, member.key()) == 0;
        })) {
      refuseOtherKindsKeys(node, *this, &Kind::caseKeys);
      node.allowKeys(keys);
    }
    auto& test = cases.emplace_back(readCase(node, problem));
    test.line = node.line();
    if (const auto* name = node.find("name")) {
      test.name = name->text();
    }
  }
  if (cases.empty()) {
    listed.fail(Message("expected at least one case: an empty group would give its points away"));
  }
  return cases;
}

Case Kind::readCase(const yaml::Node& node, const Problem& problem) const {
  const auto input = readCaseText(node, "input", problem);
  if (!input) {
    node.fail(Message("the key '{}' is missing", "input"));
  }
  Case test{input->node->within([&] { return normalInput(input->text); })};
  if (const auto expect = readCaseText(node, "expect", problem)) {
    test.checks =
        checksFor(expect->node->within([&] { return normalAnswer(test.input, expect->text); }));
  }
  return test;
}

std::vector<std::string> Kind::writeCases(const Group& group, CaseWriter& writer) const {
  std::vector<std::string> written{"cases:"};
  for (const auto& test : group.cases) {
    const auto name = test.name.empty() ? "" : "name: " + yaml::quoted(test.name) + ", ";
    written.push_back("  - {" + name + joined(writeCase(test, writer)) + "}");
  }
  return written;
}

std::vector<std::string> Kind::writeCase(const Case& test, CaseWriter& writer) const {
  return {writer.member("input", test.input), writer.member("expect", test.expected())};
}

void Kind::takeAnswers(Case& test, const Attempt& reference) const {
  for (auto& check : test.checks) {
    const auto output = std::ranges::find(reference.outputs, check.name, &Output::name);
    if (check.asksReference && check.match == Match::Compared &&
        output != reference.outputs.end()) {
      check.expected = answerIn(output->text);
    }
  }
}

std::string Kind::answerIn(std::string_view output) const {
  return tidied(withoutLastLineEnds(output));
}

std::string Kind::shownLine(std::string_view line) const {
  return replaced(line, "\t", " ");
}

std::string normalText(std::string_view input) {
  auto text = withUnixLineEnds(input);
  if (text.size() > 1 && text.ends_with('\n') && !text.ends_with("\n\n")) {
    text.pop_back();
  }
  return text;
}

}  // namespace grader
