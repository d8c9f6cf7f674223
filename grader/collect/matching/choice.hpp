#pragma once

#include <algorithm>
#include <functional>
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
  const Contender* candidate;
  Claim claim;
};

using ClaimedFiles = std::vector<ClaimedFile>;

struct Choice {
  Entry entry;
  Candidates used;  ///< It starts with the files of a solution, in their order.
};

bool hasTestName(const Contender& file);

/// Whether the file is of the problem's sort, and in one of its languages.
bool takes(const Problem& problem, const Contender& file);

/// Whether the file defines one of the problem's functions.
bool definesFunctionOf(const Problem& problem, const Contender& candidate);

/// Settles on one of `rivals`, which all suit the problem, with those of `all` that it needs. If
/// two different ones could be the answer it does not guess.
Choice chooseSolution(const Problem& problem, ClaimedFiles rivals, const Candidates& all);

/// Keeps those that pass the test, unless none does.
template <typename File>
void prefer(std::vector<File>& files, const auto& test) {
  if (std::ranges::any_of(files, test)) {
    std::erase_if(files, std::not_fn(test));
  }
}

Candidates candidatesOf(const ClaimedFiles& files);

/// These files, and from `all` their spare sources and data. `isComplete` if the teacher listed the
/// sources, so that no other may be used.
Choice solutionOf(const Candidates& files, const Candidates& all, bool isComplete = false);

/// Both `Helper.java` and a different `Helper (1).java`, if one of the parts has such a twin.
Candidates versionsOfAPart(std::span<const Contender* const> parts, const Candidates& all);

/// Asks the teacher which of these is the answer.
Diagnostic doubtBetween(const Candidates& rivals);

/// The solution that the teacher named. A single file brings along those that it needs.
Choice imposeSolution(const Problem& problem, const Candidates& files, const Candidates& all);

/// The file seems meant for the problem, but is not source for it.
Choice unsuitable(const Problem& problem, const Contender& file);

/// `'a.tm', 'b.tm'`, cut short if there are many.
std::string quotedPaths(const Candidates& files);

}  // namespace grader
