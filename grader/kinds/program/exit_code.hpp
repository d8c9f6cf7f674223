#pragma once

#include <string>

#include "grader/model/checks.hpp"

namespace grader {

// What a case may expect besides a number.
constexpr const char* anyExit = "any";
constexpr const char* nonzeroExit = "nonzero";
/// A dialogue that says nothing of the end may stop before the program does.
constexpr const char* zeroOrWaiting = "0, or still waiting";

/// Where only the reference says that a dialogue ends, a closing "press Enter" is no fault.
constexpr const char* zeroAfterPause = "0, perhaps after a pause";
constexpr const char* stillWaiting = "-";

Check exitCheck(std::string expected);

/// With `isChance`, the program returned no code, so its 0 may have come out as anything.
Output exitOutput(int code, bool isChance);
Output stillWaitingOutput(bool isPause);

}  // namespace grader
