#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "grader/serve/marking/entry.hpp"

// Which answers need a teacher, and which of them can be marked together.
namespace grader::serve::marking {

/// In the order of the queue.
enum class Need { NotGraded, Zero, NearMiss, ChangedWork, Rubric, None };

constexpr auto namesOf(Need /*tag*/) {
  return std::to_array<std::string_view>(
      {"not-graded", "zero", "near-miss", "changed-work", "rubric", "none"});
}

struct QueuePlace {
  Need need = Need::None;  ///< It stays when the answer has been marked, so the queue keeps still.
  bool isOpen = false;

  bool operator==(const QueuePlace&) const = default;
};

QueuePlace placeOf(const Answer& answer, const MarkEntry& entry);

/// Whether its work was run or refused by its compiler, and did not pass.
bool failsItsCases(const Grade& grade);

/// The repair that is known for an answer, stored or found since.
using RepairOf = std::function<std::optional<Repair>(const Answer&)>;

/// The other answers to its problem that need the same repair; or, where either has none, that
/// fail every case alike or get the same complaint from the compiler.
std::vector<Answer> sameMistake(const Results& results, const Answer& answer,
                                const RepairOf& repairOf);

}  // namespace grader::serve::marking
