#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "grader/collect/downloads/collector.hpp"

namespace grader {

struct TreeNode {
  std::string path;
  bool isFolder = false;

  std::string_view name() const { return fileNameOf(path); }
};

/// A class's files, on disk or in an archive. Threads may share one.
class Tree {
 public:
  virtual ~Tree() = default;

  /// What `folder` holds, in order and without clutter. The top folder is "".
  virtual std::vector<TreeNode> list(const std::string& folder) const = 0;

  /// Throws InputError.
  virtual std::string read(const std::string& file) const = 0;

  /// Adds a file, or all that a folder holds, under `name`. No link is followed out of the node.
  virtual void addTo(const TreeNode& node, const std::string& name, Collector& collector) const = 0;

  /// Whether `grader serve` or `grader moodle pull` wrote a class in `folder`.
  virtual bool hasClassRecord(const std::string& /*folder*/) const { return false; }

  /// Entries whose paths lead outside, and so are in no folder.
  virtual std::vector<std::string> outsiders() const { return {}; }
};

/// What is `excluded` is not listed.
std::shared_ptr<const Tree> folderTree(const std::filesystem::path& root,
                                       const std::vector<std::filesystem::path>& excluded = {});

/// Throws InputError, with no place.
std::shared_ptr<const Tree> archiveTree(const ArchiveSource& source, UnpackBudget budget);

}  // namespace grader
