#pragma once

#include <cstddef>
#include <utility>

#include "grader/base/text/diagnostic.hpp"
#include "grader/model/units.hpp"
#include "grader/serve/http/request.hpp"

// docs/hand-in.md states these.
namespace grader::serve::hand_in {

constexpr std::size_t maxFiles = 100;
constexpr std::size_t maxUnpackedEntries = 2000;
constexpr Bytes maxUnpackedSize = mebibytes(32);
constexpr std::size_t maxNameLength = 100;
constexpr std::size_t maxFileNameBytes = 200;
constexpr std::size_t maxNotesLength = 4000;

constexpr std::size_t maxStudents = 5000;
constexpr Bytes maxSizeOfAllVersions = mebibytes(200);

constexpr std::size_t maxVersionsInAMinute = 20;
/// A whole lab may share an address, and behind a proxy everyone does.
constexpr std::size_t maxNewStudentsInAMinute = 900;
constexpr std::size_t maxWaitingForFeedback = 1000;

/// Work that is not taken, and what to tell the student.
class Refusal : public DiagnosticError {
 public:
  Refusal(Status status, Message why, Place place = {})
      : DiagnosticError(std::move(why), std::move(place)), status_(status) {}

  Status status() const { return status_; }

 private:
  Status status_;
};

}  // namespace grader::serve::hand_in
