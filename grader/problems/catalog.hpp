#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "grader/problems/problem_file.hpp"

namespace grader {

/// The problems in a folder: numbered ones first, then the others by id.
struct Catalog {
  std::vector<Problem> chosen;
  std::vector<Problem> others;  ///< Known only so that their files are not mistaken for strays.

  std::vector<const Problem*> all() const;
};

/// Chooses the problems with these ids or aliases, or all if there are none. Throws InputError if
/// one is unknown or malformed; a problem that was not chosen may be broken.
Catalog loadCatalog(const std::filesystem::path& folder, const std::vector<std::string>& wanted,
                    const Builtins& builtins);

}  // namespace grader
