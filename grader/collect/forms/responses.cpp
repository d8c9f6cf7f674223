#include "grader/collect/forms/responses.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "grader/base/text/pattern.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/collect/forms/cells.hpp"
#include "grader/collect/rosters/pairing.hpp"
#include "grader/collect/rosters/sheet_ids.hpp"

namespace grader {
namespace {

DayOrder dayOrderOfForm(std::span<const SheetRow> rows, const FormColumns& columns) {
  std::vector<std::string> times(rows.size());
  std::ranges::transform(rows, times.begin(),
                         [&](const SheetRow& row) { return row.text(columns.time); });
  const auto shown = dayOrderOf(times);
  // A form in Italian may fill an American sheet, but that has no zeros in `3/4/2027`.
  static const Pattern padded(R"(\A(?:0\d/\d\d|\d\d/0\d)/)");
  const bool isEuropean = !columns.isEnglish && std::ranges::any_of(times, [](const auto& time) {
    return padded.isIn(time);
  });
  return shown == DayOrder::Unknown && isEuropean ? DayOrder::DayFirst : shown;
}

/// On one line, and empty if it tells nobody apart.
std::string identityIn(const SheetRow& row, FormColumns::Index column) {
  const auto text = unshieldedId(row.text(column));
  const auto parts = words(text);
  const auto line = excerpt(joined({parts.begin(), parts.end()}, " "), 150);
  return saysNothing(line) || isAnonymous(line) || nameWords(line).empty() ? "" : line;
}

std::string addressIn(const SheetRow& row, FormColumns::Index column) {
  const auto text = asciiLowerCased(identityIn(row, column));
  return contains(text, "@") ? text : "";
}

std::string typedNameIn(const SheetRow& row, const FormColumns& columns) {
  const auto surname = identityIn(row, columns.surname);
  auto name = identityIn(row, columns.givenName ? columns.givenName : columns.name);
  if (columns.name && columns.givenName && !columns.surname) {
    name += " " + identityIn(row, columns.name);
  }
  return std::string(trimmed(name + " " + surname));
}

std::chrono::seconds momentOf(const std::optional<ClockTime>& time) {
  return time ? time->shown.time_since_epoch() - time->offset.value_or(std::chrono::seconds(0))
              : std::chrono::seconds::max();
}

/// The same for `Rossi, Mario` and `mario rossi`.
std::string wordsInOrder(std::string_view name) {
  auto parts = nameWords(name);
  std::ranges::sort(parts);
  return joined(parts, "");
}

enum class KnownBy { Account, Number, Address, Name, Row };

struct FormIdentity {
  KnownBy clue;
  std::string key;
  std::string id;
};

FormIdentity senderOf(const FormResponse& response) {
  if (response.hasAccount) {
    return {KnownBy::Account, response.email, response.email};
  }
  if (!response.number.empty()) {
    return {KnownBy::Number, looseId(response.number), response.number};
  }
  if (!response.email.empty()) {
    return {KnownBy::Address, response.email, response.email};
  }
  if (!response.name.empty()) {
    return {KnownBy::Name, wordsInOrder(response.name), response.name};
  }
  const auto row = "row-" + std::to_string(response.row.number);
  return {KnownBy::Row, row, row};
}

/// One number under two names is a slip or a prank. Either way, nobody's work may go.
Message doubtAbout(const Respondent& one) {
  const FormResponse* named = nullptr;
  for (const auto& response : one.responses) {
    if (response.name.empty() || response.isSignedIn) {
      continue;
    }
    if (named != nullptr && !mayBeOneName(named->name, response.name)) {
      return Message("rows {} and {} both give '{}', but for '{}' and for '{}'; correct the sheet",
                     named->row.number, response.row.number, one.student.id, named->name,
                     response.name);
    }
    named = named != nullptr ? named : &response;
  }
  return {};
}

void describeStudent(Respondent& one) {
  auto& student = one.student;
  for (const auto& response : one.responses) {
    student.name = response.name.size() > student.name.size() ? response.name : student.name;
    student.partners = response.partners.empty() ? student.partners : response.partners;
    student.typedId = response.number.empty() ? student.typedId : response.number;
    student.receipt.email = response.email.empty() ? student.receipt.email : response.email;
  }
  student.nameIsTyped = !student.name.empty() && !one.responses.back().isSignedIn;
  student.name = student.name.empty() ? student.id : student.name;
  student.isFromForm = true;
  one.doubt = doubtAbout(one);
  if (!student.partners.empty()) {
    one.warnings.emplace_back("names a partner, who does not get this grade: {}", student.partners);
  }
}

/// Someone who used two accounts, or mistyped their number once, is two students here.
void warnOfLookalikes(std::vector<Respondent>& all) {
  std::map<std::string, std::vector<Respondent*>> byClue;
  for (auto& one : all) {
    const auto& student = one.student;
    for (const auto& clue : std::set{student.nameIsTyped ? wordsInOrder(student.name) : "",
                                     looseId(student.typedId), student.receipt.email}) {
      byClue[clue].push_back(&one);
    }
  }
  // A typed name may be that of someone who signed in.
  for (auto& one : all) {
    if (const auto typed = byClue.find(wordsInOrder(one.student.name));
        !one.student.nameIsTyped && typed != byClue.end()) {
      typed->second.push_back(&one);
    }
  }
  byClue.erase("");
  std::set<const Respondent*> warned;
  for (const auto& [clue, sharers] : byClue) {
    for (auto* one : sharers) {
      const auto* other = sharers.front() == one ? sharers.back() : sharers.front();
      if (other != one && warned.insert(one).second) {
        one->warnings.emplace_back(
            "row {} has this student's name, number or address, and is graded apart as '{}'; if "
            "they are one person, correct the sheet",
            other->responses.back().row.number, other->student.id);
      }
    }
  }
}

}  // namespace

std::vector<FormResponse> formResponses(std::span<const SheetRow> rows,
                                        const FormColumns& columns) {
  const auto order = dayOrderOfForm(rows, columns);
  std::vector<FormResponse> responses;
  for (const auto& row : rows) {
    auto& response = responses.emplace_back(FormResponse{row});
    const bool isEdited = timeInCell(row.text(columns.editTime), DayOrder::DayFirst).has_value();
    response.writtenTime = excerpt(row.text(isEdited ? columns.editTime : columns.time), 100);
    const auto reading = [&](DayOrder otherwise) {
      return timeInCell(response.writtenTime, order == DayOrder::Unknown ? otherwise : order);
    };
    response.readings = {reading(DayOrder::DayFirst), reading(DayOrder::MonthFirst)};
    response.email = addressIn(row, columns.account);
    response.hasAccount = !response.email.empty();
    response.email = response.hasAccount ? response.email : addressIn(row, columns.email);
    response.name = response.hasAccount ? identityIn(row, columns.accountName) : "";
    response.isSignedIn = !response.name.empty();
    response.name = response.isSignedIn ? response.name : typedNameIn(row, columns);
    for (const auto column : columns.partners) {
      const auto partner = identityIn(row, column);
      response.partners += (response.partners.empty() || partner.empty() ? "" : ", ") + partner;
    }
    const auto number = identityIn(row, columns.number);
    response.number = isRoundedId(number) || looseId(number) == "0" ? "" : number;
  }
  return responses;
}

bool isOrderKnown(const FormResponse& one, const FormResponse& other) {
  const auto isLaterBy = [&](std::size_t reading) {
    return std::pair(momentOf(one.readings.at(reading)), one.row.number) >
           std::pair(momentOf(other.readings.at(reading)), other.row.number);
  };
  return one.readings[0] && other.readings[0] && isLaterBy(0) == isLaterBy(1);
}

std::vector<Respondent> respondentsOf(std::vector<FormResponse> responses) {
  std::ranges::stable_sort(responses, {},
                           [](const FormResponse& one) { return momentOf(one.readings[0]); });
  std::map<std::pair<KnownBy, std::string>, Respondent> byKey;
  for (auto& response : responses) {
    const auto [clue, key, id] = senderOf(response);
    auto& one = byKey.try_emplace({clue, key}, Respondent{{id}}).first->second;
    if (clue == KnownBy::Row) {
      one.warnings.emplace_back("row {} does not say whose it is", response.row.number);
    }
    one.responses.push_back(std::move(response));
  }
  std::vector<Respondent> all;
  std::set<std::string> ids;
  for (auto& [key, one] : byKey) {
    // The surer clue comes first, and keeps its id from someone who typed it as a name.
    while (!ids.insert(one.student.id).second) {
      one.student.id += " row-" + std::to_string(one.responses.front().row.number);
    }
    describeStudent(one);
    all.push_back(std::move(one));
  }
  warnOfLookalikes(all);
  return all;
}

}  // namespace grader
