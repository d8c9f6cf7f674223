#include "grader/kinds/program/case_folder.hpp"

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <map>

#include "grader/base/system/file_tree.hpp"
#include "grader/kinds/case_file.hpp"
#include "grader/kinds/kind.hpp"

namespace grader {
namespace {

/// So that 2 comes before 10.
struct InNumberOrder {
  bool operator()(const std::string& a, const std::string& b) const {
    return strverscmp(a.c_str(), b.c_str()) < 0;
  }
};

struct CaseFiles {
  const FileTree::value_type* input = nullptr;
  const FileTree::value_type* answer = nullptr;
};

std::map<std::string, CaseFiles, InNumberOrder> pairedFiles(const FileTree& files,
                                                            const yaml::Node& node) {
  std::map<std::string, CaseFiles, InNumberOrder> pairs;
  for (const auto& file : files) {
    const auto extension = extensionOf(file.first);
    const bool isAnswer = extension == ".out" || extension == ".ans" || extension == ".expected";
    if (!isAnswer && extension != ".in") {
      continue;
    }
    auto& pair = pairs[std::filesystem::path(file.first).replace_extension()];
    const auto* other = std::exchange(isAnswer ? pair.answer : pair.input, &file);
    if (other != nullptr && other->second != file.second) {
      node.fail(
          Message("'{}' and '{}' differ, and are for the same case", other->first, file.first));
    }
  }
  return pairs;
}

}  // namespace

std::vector<Case> readCaseFolder(const yaml::Node& node, const Problem& problem) {
  const auto folder = problem.folder / readOwnFile(node, problem.folder);
  if (!is_directory(folder)) {
    node.fail(Message("expected a folder, and '{}' is a file", node.text()));
  }
  const auto files = readTree(folder);
  const auto& kind = *problem.kind;
  std::vector<Case> cases;
  for (const auto& [name, pair] : pairedFiles(files, node)) {
    if (pair.input == nullptr) {
      node.fail(Message("'{}' has no '{}.in' beside it", pair.answer->first, name));
    }
    if (pair.answer == nullptr && problem.referenceFile.empty() && problem.builtin == nullptr) {
      node.fail(
          Message("'{}' has no .out, .ans or .expected beside it, and the problem has no reference",
                  pair.input->first));
    }
    auto& test =
        cases.emplace_back(Case{.input = kind.normalInput(caseTextOf(pair.input->second, problem)),
                                .line = node.line(),
                                .name = name});
    if (pair.answer != nullptr) {
      test.checks = kind.checksFor(kind.answerIn(caseTextOf(pair.answer->second, problem)));
    }
  }
  if (cases.empty()) {
    node.fail(Message("there is no file named NAME.in in '{}'", node.text()));
  }
  return cases;
}

}  // namespace grader
