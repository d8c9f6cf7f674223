#pragma once

#include <filesystem>
#include <vector>

#include "grader/collect/read_class.hpp"
#include "grader/problems/catalog.hpp"
#include "grader/similar/work.hpp"

namespace grader::similar {

struct ClassesToCompare {
  ClassSource present;
  std::vector<std::filesystem::path> past;
  bool takesUnclaimed = true;  ///< Whether files that answer no problem are compared too.
};

/// Takes more than grading does: drafts, and files that the teacher has yet to place. Throws
/// InputError if a class cannot be opened.
ClassFiles gatherFiles(const ClassesToCompare& classes, const Catalog& catalog,
                       const std::vector<Language>& languages);

}  // namespace grader::similar
