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

/// Whether its score was set or changed, or was left as it is for this very run.
bool isDecided(const Grade& grade, const MarkEntry& entry);

QueuePlace placeOf(const Answer& answer, const MarkEntry& entry);

/// Whether its work was run or refused by its compiler, and did not pass.
bool failsItsCases(const Grade& grade);

/// What is known of an answer's repair.
struct KnownRepair {
  bool isSearched = false;
  std::optional<Repair> repair;
};

/// The other answers to its problem that need the same repair. Where neither has one, or one is
/// still to be searched, those that fail every case alike and for the same reason.
std::vector<Answer> sameMistake(const Results& results, const Answer& answer,
                                const std::function<KnownRepair(const Answer&)>& repairOf);

}  // namespace grader::serve::marking
