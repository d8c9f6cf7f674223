#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "grader/model/result.hpp"

// How the class did on one problem. All of it points into the results.
namespace grader {

using Students = std::vector<const StudentResult*>;

Students studentsAmong(const Results& results, const std::vector<std::string>& ids);

struct ProblemTally {
  std::size_t handedIn = 0;
  std::size_t accepted = 0;
  std::size_t notGraded = 0;
  std::size_t tested = 0;                 ///< Solutions that were run on the suite.
  std::vector<std::size_t> passedGroups;  ///< By group: how many passed all its cases.
  std::vector<double> scores;             ///< Of the solutions handed in that have one.
  Students toMark;                        ///< Whose score waits for the rubric.
  Students zeros;                         ///< See `isUnmarkedZero`.
};

ProblemTally tally(const Results& results, const ProblemSummary& problem);

struct SharedMistake {
  std::string hint;
  const FailedCase* smallest = nullptr;
  Students students;
  const Evidence* repaired = nullptr;  ///< The first student's, if a repair is what they share.
};

/// Most common first.
std::vector<SharedMistake> sharedMistakes(const Results& results, const ProblemSummary& problem);

/// With the other compile errors among them, by what the compiler says. Nobody is in two.
std::vector<SharedMistake> allMistakes(const Results& results, const ProblemSummary& problem);

enum class Measure { Bytes, Rules, Steps };

struct RankedSolution {
  const StudentResult* student;
  std::uint64_t amount = 0;
  std::size_t place = 0;  ///< Equal amounts share one.
};

struct Ranking {
  Measure measure;
  std::vector<RankedSolution> solutions;
};

/// Of the accepted solutions, least first: by bytes if the problem asks, and by rules and by steps
/// where those were counted. None is empty.
std::vector<Ranking> rankings(const Results& results, const ProblemSummary& problem);

/// Students whose solutions to a problem could not be graded, for the same reason.
struct Ungraded {
  const ProblemSummary* problem;
  const Diagnostic* reason;  ///< May be null.
  Students students;
};

/// A missing compiler is one entry, not three hundred.
std::vector<Ungraded> ungraded(const Results& results);

/// The class's own warnings, and those about its marks.
std::vector<Diagnostic> classWarnings(const Results& results);

}  // namespace grader
