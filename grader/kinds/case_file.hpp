#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "grader/base/yaml/yaml.hpp"
#include "grader/model/checks.hpp"
#include "grader/model/problem.hpp"

namespace grader {

// The parts of a case in a suite's file that kinds have in common. Readers throw InputError.

/// The name of a file or folder that lies within the problem's folder.
std::string readOwnFile(const yaml::Node& node, const std::filesystem::path& folder);

/// By their paths from `folder`, which may be absent.
std::vector<SourceFile> filesUnder(const std::filesystem::path& folder);

/// A file's bytes as a case means them: decoded if they start with a byte-order mark.
std::string caseTextOf(std::string bytes, const Problem& problem);

struct CaseText {
  std::string text;
  const yaml::Node* node;
};

/// The text under `key`, or in the file that `key`_file or `{file: PATH}` names.
std::optional<CaseText> readCaseText(const yaml::Node& test, const std::string& key,
                                     const Problem& problem);

/// Text or `{file: PATH}`, with every byte as it is.
std::string readFileBytes(const yaml::Node& node, const Problem& problem);

/// Text, `{file: PATH}`, `{contains: TEXT}` or `{pattern: REGEX}`.
Check readExpectation(std::string checkName, const yaml::Node& node, const Problem& problem);

/// The expectation under `expect`, or the text in `expect_file`.
std::optional<Check> readExpectedOutput(const yaml::Node& test, const Problem& problem);

/// Writes texts as YAML on one line.
class CaseWriter {
 public:
  /// Says where it put a text, if that is to be in a file.
  using Filer = std::function<std::optional<std::string>(const std::string& text,
                                                         const std::string& extension)>;

  explicit CaseWriter(Filer filer = {}) : filer_(std::move(filer)) {}

  /// `key: "text"` or `key_file: PATH`.
  std::string member(const std::string& key, const std::string& text);

  /// `"text"` or `{file: PATH}`.
  std::string value(const std::string& text);

  std::string expectation(const Check& check);

 private:
  Filer filer_;
};

}  // namespace grader
