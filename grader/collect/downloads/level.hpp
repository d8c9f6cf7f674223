#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "grader/collect/downloads/download.hpp"
#include "grader/collect/downloads/tree.hpp"

// Finds the top of a class among the folders and archives that wrap it.
namespace grader {

/// A folder that may be the top of the class.
struct Level {
  std::shared_ptr<const Tree> tree;
  std::string name;
  std::vector<TreeNode> nodes;
  bool isPacked = false;
};

/// Throws InputError, with no place.
Level topOfArchive(const ArchiveSource& source, UnpackBudget budget);

/// What a folder or an archive holds. Nothing if it cannot be opened.
std::optional<Level> levelInside(const Level& level, const TreeNode& node);

/// Goes down through wrapping folders and archives.
Level classWithin(const Level& top, const DownloadHints& hints);

/// A contest's database and forms' sheets count only where there are no students beside them.
const TreeNode* databaseIn(const Level& level);
std::vector<TreeNode> formsIn(const Level& level);

bool isForm(const Level& level, const TreeNode& node);

}  // namespace grader
