#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "grader/base/time/clock_time.hpp"
#include "grader/collect/downloads/hand_in.hpp"
#include "grader/collect/forms/columns.hpp"

// The rows of a form's sheet: when each was sent, and by whom.
namespace grader {

struct FormResponse {
  SheetRow row;
  std::string writtenTime;
  /// With the day first and with the month first. They differ only if the sheet does not settle it.
  std::array<std::optional<ClockTime>, 2> readings;
  std::string email;
  std::string number;
  std::string name;
  std::string partners;
  bool isSignedIn = false;  ///< Microsoft vouches for the address and the name.
  bool hasAccount = false;  ///< The form collected the address. Google lets people type it.

  std::optional<ClockTime> time() const {
    return readings[0] == readings[1] ? readings[0] : std::nullopt;
  }
};

std::vector<FormResponse> formResponses(std::span<const SheetRow> rows, const FormColumns& columns);

/// Whether their times tell which was sent later. Of two at one time, it is the lower row.
bool isOrderKnown(const FormResponse& one, const FormResponse& other);

struct Respondent {
  Student student;
  std::vector<FormResponse> responses;  ///< The earliest first.
  std::vector<Message> warnings;
  Message doubt;  ///< Why these may be the rows of several people.
};

/// Rows are one student's if they have the same account; else the same number, address or name.
std::vector<Respondent> respondentsOf(std::vector<FormResponse> responses);

}  // namespace grader
