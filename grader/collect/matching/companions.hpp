#pragma once

#include <span>
#include <vector>

#include "grader/collect/matching/candidate.hpp"

// Which files make up one program. They are found by use, so that a stray draft beside a solution
// cannot break its build.
namespace grader {

/// Whether it is a whole program: it has a `main`, or in a language without one it reads input.
bool standsAlone(const Candidate& file, const Problem& problem, std::span<const Candidate> all);

/// Whether `user` includes, imports or calls something that only `part` provides.
bool needs(const Candidate& user, const Candidate& part);

/// `first`, and then the files that belong with it.
std::vector<const Candidate*> withCompanions(const Candidate& first, const Problem& problem,
                                             std::span<const Candidate> all);

}  // namespace grader
