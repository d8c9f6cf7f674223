#pragma once

#include "grader/collect/class_record.hpp"
#include "grader/collect/downloads/download.hpp"
#include "grader/collect/downloads/tree.hpp"

namespace grader {

/// A class with a record. Each folder is one student, whatever it is called and whatever it holds.
Download recordedClass(const std::shared_ptr<const Tree>& tree,
                       const std::filesystem::path& classFolder);

}  // namespace grader
