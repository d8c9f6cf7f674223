#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "grader/base/system/file_tree.hpp"
#include "grader/base/yaml/yaml.hpp"

namespace grader::icpc {

/// What the teacher is told about an import, a line each.
using Notes = std::vector<Message>;

/// An ICPC or Kattis problem package, from a folder or an archive, with its links resolved.
class Package {
 public:
  /// Throws InputError.
  explicit Package(const std::filesystem::path& path);

  const std::string& name() const { return name_; }
  const FileTree& files() const { return files_; }
  const std::vector<std::string>& brokenLinks() const { return brokenLinks_; }
  bool has(const std::string& path) const;

  const yaml::Node& metadata() const { return *settings("problem.yaml"); }
  bool isLegacy() const;
  bool hasType(std::string_view type) const;

  /// The root of a YAML file, or null if there is none.
  const yaml::Node* settings(const std::string& path) const;

  /// With each `{{constant}}` replaced by its value.
  std::string withConstants(std::string text) const;

  /// The file, or the files of the folder, by their paths from its parent, with constants replaced.
  FileTree program(const std::string& path) const;

  /// Throws InputError, for a package that would be graded wrongly.
  [[noreturn]] void refuse(const Message& reason) const;

 private:
  void resolve(std::map<std::string, std::string> links);

  std::filesystem::path path_;
  std::string name_;
  FileTree files_;
  std::vector<std::string> brokenLinks_;
  mutable std::map<std::string, yaml::Document> documents_;
};

/// Arguments, which the format writes as a list or as one text.
std::vector<std::string> argumentsIn(const yaml::Node* node);

}  // namespace grader::icpc
