#pragma once

#include <atomic>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "grader/app/second_look.hpp"
#include "grader/base/system/once.hpp"
#include "grader/serve/graded_run.hpp"
#include "grader/serve/marking/entry.hpp"

namespace grader::serve::marking {

/// A copy of an answer that a marker changed, and how it did.
struct Trial {
  std::string id;
  std::vector<Edit> edits;
  Grade grade;
};

/// The repairs and corrected copies that have been run since the server started. Threads may share
/// one. Whatever runs something throws InputError if it cannot.
class Corrections {
 public:
  explicit Corrections(GradedRun& run) : run_(run) {}

  /// Stored, or found here.
  std::optional<Repair> repairOf(const Answer& answer);
  bool hasBeenSearched(const Answer& answer);
  void searchForRepair(const Answer& answer);
  std::uint64_t searches() const { return searches_; }

  Trial tryCopy(const Answer& answer, const std::vector<SourceText>& texts);
  /// None unless it is the last one tried of this very work.
  std::optional<Trial> trialOf(const Answer& answer, const std::string& id);

  std::vector<HandedFile> filesOf(const std::string& student);

 private:
  std::shared_ptr<SecondLook> secondLook();

  GradedRun& run_;
  std::mutex starting_;
  std::shared_ptr<SecondLook> secondLook_;
  std::uint64_t gradings_ = 0;

  MadeOnce searched_;

  // Each with the `runOf` the answer at the time.
  std::mutex lock_;
  std::map<AnswerId, std::pair<std::string, std::optional<Repair>>> repairs_;
  std::map<AnswerId, std::pair<std::string, Trial>> trials_;
  std::atomic<std::uint64_t> searches_ = 0;
};

}  // namespace grader::serve::marking
