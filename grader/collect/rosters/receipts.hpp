#pragma once

#include "grader/base/time/dates.hpp"
#include "grader/collect/rosters/class_list.hpp"
#include "grader/model/receipt.hpp"

namespace grader {

/// A worksheet that went through a spreadsheet may have `03/04/2027` for its dates.
DayOrder dayOrderIn(const ClassList& roster);

/// Adds what a roster's row says of a hand-in. What the receipt has already stays.
void addToReceipt(const ListedStudent& listed, bool isGroupsWork, DayOrder order, Receipt& receipt);

}  // namespace grader
