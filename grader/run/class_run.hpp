#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

#include "grader/model/result.hpp"
#include "grader/model/submission.hpp"
#include "grader/run/tester.hpp"

namespace grader {

using CheckedSuites = std::vector<std::unique_ptr<CheckedSuite>>;

/// Told how much is done, by one thread at a time.
using Progress = std::function<void(std::size_t done, std::size_t total)>;

/// The problem as reports and marking know it, before anyone has answered it.
ProblemSummary summaryOf(const CheckedSuite& suite);

/// Results with every student's evidence, and nothing marked. They do not depend on `jobs`, and
/// have the students in order of id. A shard keeps every case that was failed, since the hardest
/// are only known when the shards are merged.
Results runClass(const CheckedSuites& suites, ClassWork classWork, const Tester& tester,
                 unsigned jobs, const Progress& progress = {},
                 const std::optional<Shard>& shard = {});

}  // namespace grader
