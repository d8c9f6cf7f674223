#pragma once

#include <optional>

#include "grader/explain/native/traced_run.hpp"
#include "grader/explain/native/weighing.hpp"

// Mistakes in the use of C++'s `cin` and containers, which show on a later line or not at all.
namespace grader::native {

/// A `getline` that finds only what `>>` left of a line, if the case passes when it skips that.
/// Programs also call it just to be rid of that rest.
std::optional<Suspect> getlineAfterValue(const TracedRun& run, const Failure& failure);

/// A number that `cin` could not read, unless the program may have meant to stop there.
std::optional<Suspect> failedRead(const Weighing& evidence);

/// If the run ended at an index into an empty container: the `size() - 1` that let it get there, or
/// the vector that was made before its size was read.
std::optional<Suspect> causeOfEmptyAccess(const Subject& subject, const TracedRun& run,
                                          const Failure& failure, const Weighing& evidence);

/// A method that reads a marked value which is not one of its own variables.
std::optional<Suspect> unsetMember(const TracedRun& marked, const Weighing& evidence);

}  // namespace grader::native
