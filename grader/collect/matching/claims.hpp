#pragma once

#include <vector>

#include "grader/collect/matching/choice.hpp"
#include "grader/collect/matching/name_index.hpp"

// What one file says about the problem that it answers.
namespace grader {

struct FileClaim {
  std::vector<const Problem*> problems;
  Claim claim = Claim::Unclaimed;
};

/// The problems that the file suits and points to: by its own name, else by its folders from the
/// nearest, else by the functions that it defines or the title in its first comment.
FileClaim claimOf(const Candidate& file, const NameIndex& names,
                  const std::vector<const Problem*>& problems);

/// The problems that its name or folders point to, whatever sort of file it is.
FileClaim labelOf(const Candidate& file, const NameIndex& names);

}  // namespace grader
