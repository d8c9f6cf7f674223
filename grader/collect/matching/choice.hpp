#pragma once

#include <span>
#include <vector>

#include "grader/collect/matching/candidate.hpp"
#include "grader/model/submission.hpp"

namespace grader {

/// Why a file may be a problem's solution, weakest first.
enum class Claim {
  Unclaimed,  ///< There is only one problem, and the file names no other.
  Context,    ///< Its folder or its content.
  PartOfName,
  Name,
};

struct ClaimedFile {
  const Candidate* candidate;
  Claim claim;
};

using ClaimedFiles = std::vector<ClaimedFile>;
using Candidates = std::vector<const Candidate*>;

struct Choice {
  Entry entry;
  Candidates used;  ///< It starts with the files of a solution, in their order.
};

bool hasTestName(const Candidate& file);

/// Whether the file defines one of the problem's functions.
bool definesFunctionOf(const Problem& problem, const Candidate& candidate);

/// Settles on one of `rivals`, which all suit the problem, with those of `all` that it needs. If
/// two different ones could be the answer it does not guess.
Choice chooseSolution(const Problem& problem, ClaimedFiles rivals, std::span<const Candidate> all);

/// The solution that the teacher named. A single file brings along those that it needs.
Choice imposeSolution(const Problem& problem, const Candidates& files,
                      std::span<const Candidate> all);

/// The file seems meant for the problem, but is not source for it.
Choice unsuitable(const Problem& problem, const Candidate& file);

/// `'a.tm', 'b.tm'`, cut short if there are many.
std::string quotedPaths(const Candidates& files);

}  // namespace grader
