#include "grader/kinds/case_file.hpp"

#include "grader/base/system/file.hpp"
#include "grader/base/system/file_tree.hpp"
#include "grader/base/text/pattern.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/kinds/kind.hpp"

namespace grader {
namespace {

std::string bytesOfFileNamed(const yaml::Node& name, const Problem& problem) {
  const auto path = problem.folder / readOwnFile(name, problem.folder);
  return name.within([&] { return readFile(path); });
}

std::string textOfFileNamed(const yaml::Node& name, const Problem& problem) {
  return caseTextOf(bytesOfFileNamed(name, problem), problem);
}

}  // namespace

std::string readOwnFile(const yaml::Node& node, const std::filesystem::path& folder) {
  const auto name = std::filesystem::path(node.text()).lexically_normal();
  if (name.empty() || name.is_absolute() || *name.begin() == "..") {
    node.fail(Message("expected the name of a file within the problem's folder"));
  }
  if (!exists(folder / name)) {
    node.fail(Message("there is no file '{}' in this folder", node.text()));
  }
  return name;
}

std::vector<SourceFile> filesUnder(const std::filesystem::path& folder) {
  std::vector<SourceFile> files;
  for (auto& [name, bytes] : is_directory(folder) ? readTree(folder) : FileTree()) {
    if (!contains(name, "__pycache__/")) {
      files.push_back({name, std::move(bytes)});
    }
  }
  return files;
}

std::string caseTextOf(std::string bytes, const Problem& problem) {
  // Other bytes may be meant as they are.
  const bool isMarked = bytes.starts_with("\xEF\xBB\xBF") || bytes.starts_with("\xFF\xFE") ||
                        bytes.starts_with("\xFE\xFF");
  return isMarked && problem.comparison.mode != Comparison::Mode::ByteForByte ? decodeText(bytes)
                                                                              : std::move(bytes);
}

std::optional<CaseText> readCaseText(const yaml::Node& test, const std::string& key,
                                     const Problem& problem) {
  const auto* text = test.find(key);
  const auto* file = test.find(key + "_file");
  if (text != nullptr && file != nullptr) {
    file->fail(Message("expected '{}' or '{}', not both", key, file->key()));
  }
  if (text != nullptr && text->isMap() && text->members().size() == 1) {
    file = text->find("file");
    for (const auto* only : {"contains", "pattern", "throws"}) {
      text->refuseKey(only, "this can only be text, or {file: PATH}");
    }
  }
  if (file != nullptr) {
    return CaseText{textOfFileNamed(*file, problem), file};
  }
  return text != nullptr ? std::optional(CaseText{text->data(), text}) : std::nullopt;
}

std::string readFileBytes(const yaml::Node& node, const Problem& problem) {
  if (!node.isMap()) {
    return node.data();
  }
  node.allowKeys({"file"});
  return bytesOfFileNamed(node.at("file"), problem);
}

Check readExpectation(std::string checkName, const yaml::Node& node, const Problem& problem) {
  Check check{.name = std::move(checkName)};
  if (!node.isMap()) {
    check.expected = problem.kind->answerIn(node.data());
    return check;
  }
  node.allowKeys({"file", "contains", "pattern"});
  if (node.members().size() != 1) {
    node.fail(Message("expected text, or just one of 'file', 'contains' and 'pattern'"));
  }
  const auto& only = node.members().front();
  if (only.key() == "file") {
    check.expected = problem.kind->answerIn(textOfFileNamed(only, problem));
    return check;
  }
  check.expected = only.data();
  if (check.expected.empty()) {
    only.fail(Message("this is empty, so any output would pass"));
  }
  check.match = only.key() == "contains" ? Match::Contains : Match::Pattern;
  const auto source = check.match == Match::Contains
                          ? Pattern::literal(problem.kind->tidied(check.expected))
                          : check.expected;
  check.pattern =
      only.within([&] { return std::make_shared<Pattern>(source, problem.comparison.ignoreCase); });
  return check;
}

std::optional<Check> readExpectedOutput(const yaml::Node& test, const Problem& problem) {
  if (const auto* expect = test.find("expect");
      expect != nullptr && test.find("expect_file") == nullptr) {
    return readExpectation(stdoutCheck, *expect, problem);
  }
  const auto text = readCaseText(test, "expect", problem);
  return text ? std::optional(Check{stdoutCheck, problem.kind->answerIn(text->text)})
              : std::nullopt;
}

std::string CaseWriter::member(const std::string& key, const std::string& text) {
  const auto file = filer_ ? filer_(text, key == "expect" ? ".ans" : ".in") : std::nullopt;
  return file ? key + "_file: " + *file : key + ": " + yaml::quoted(text);
}

std::string CaseWriter::value(const std::string& text) {
  const auto file = filer_ ? filer_(text, ".data") : std::nullopt;
  return file ? "{file: " + *file + "}" : yaml::quoted(text);
}

std::string CaseWriter::expectation(const Check& check) {
  return check.match == Match::Compared
             ? value(check.expected)
             : "{" + std::string(nameOf(check.match)) + ": " + yaml::quoted(check.expected) + "}";
}

}  // namespace grader
