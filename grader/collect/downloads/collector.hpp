#pragma once

#include "grader/collect/downloads/archive.hpp"
#include "grader/collect/downloads/hand_in.hpp"

namespace grader {

/// Fills one student's hand-in, opening the archives in it and keeping to the limits.
class Collector {
 public:
  explicit Collector(HandIn& handIn) : handIn_(handIn) {}

  /// An archive that cannot be taken whole is refused. Throws InputError past the limits.
  void add(HandedFile file, std::size_t depth = 0);

  void refuse(Message cause, std::string_view path);

  /// Runs `fill`. If it throws, what it added goes, and the part at `path` is refused.
  void allOrNothing(std::string_view path, const std::function<void()>& fill);

 private:
  void unpack(const HandedFile& archive, std::size_t depth);
  void makeRoom(std::size_t files, Bytes size) const;

  HandIn& handIn_;
  UnpackBudget budget_{.maxEntries = 100'000, .maxSize = mebibytes(512)};
  Bytes size_;
};

}  // namespace grader
