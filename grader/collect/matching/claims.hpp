#pragma once

#include <vector>

#include "grader/collect/matching/choice.hpp"
#include "grader/collect/matching/known_problems.hpp"

// What one file says about the problem that it answers.
namespace grader {

struct FileClaim {
  std::vector<const Problem*> problems;
  Claim claim = Claim::Unclaimed;
};

/// The problems that the file suits and points to: by its own name, else by its folders from the
/// nearest, else by the name of a starter's or a reference's file, else by what it defines or the
/// title in its first comment.
FileClaim claimOf(const Contender& file, const KnownProblems& known);

/// Whether the nearest of its folders that names a problem names another.
bool liesWithAnother(const Contender& file, const Problem& problem, const NameIndex& names);

/// The problems that its name or folders point to, whatever sort of file it is.
FileClaim labelOf(const Contender& file, const NameIndex& names);

}  // namespace grader
