#pragma once

#include "grader/collect/downloads/download.hpp"
#include "grader/collect/downloads/tree.hpp"

namespace grader {

/// Whether Moodle or Canvas named these.
bool isPlatformLayout(const std::vector<TreeNode>& nodes);

/// Whether this could be all of one student's work.
bool isFolderOrArchive(const TreeNode& node);

/// Shares out the top of a class among its students.
Download splitByStudent(const std::shared_ptr<const Tree>& tree,
                        const std::vector<TreeNode>& nodes);

}  // namespace grader
