#include "grader/collect/forms/roster_doubts.hpp"

#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/collect/matching/name_index.hpp"
#include "grader/collect/rosters/pairing.hpp"
#include "grader/collect/rosters/sheet_ids.hpp"

namespace grader {
namespace {

bool bothHaveNames(const ListedStudent& listed, const Student& student) {
  return listed.isNamed && (student.nameIsTyped || student.name != student.id);
}

bool mayHaveTyped(const ListedStudent& listed, const Student& student) {
  // With no name to go by, anyone may be behind an address or a number that is not listed.
  return !bothHaveNames(listed, student) || mayBeOneName(listed.student.name, student.name) ||
         (!student.typedId.empty() && looseId(student.typedId) == looseId(listed.student.id));
}

bool isPartnerOf(const ListedStudent& listed, const Student& student) {
  const auto written = nameWords(student.partners);
  const auto isNamedBy = [&](const std::string& text) {
    const auto parts = nameWords(text);
    return !parts.empty() && std::ranges::all_of(parts, [&](const std::string& part) {
      return std::ranges::count(written, part) > 0;
    });
  };
  return !written.empty() && (isNamedBy(listed.student.name) || isNamedBy(listed.student.id) ||
                              isNamedBy(listed.email));
}

}  // namespace

Message doubtAboutPairing(const ListedStudent& listed, const Student& student) {
  const auto& name = listed.student.name;
  const bool hasTheirAccount = !student.nameIsTyped && !listed.email.empty() &&
                               asciiLowerCased(listed.email) == student.receipt.email;
  if (!student.isFromForm || !bothHaveNames(listed, student) || hasTheirAccount ||
      mayBeOneName(name, student.name)) {
    return {};
  }
  return Message("'{}' gave the number or address that the roster has for '{}'; correct the sheet",
                 student.name, name);
}

FormsStudents formsStudentsAmong(const std::vector<Student>& students,
                                 const std::function<bool(const std::string& id)>& isUnsure) {
  FormsStudents found;
  std::ranges::copy_if(students, std::back_inserter(found.all), &Student::isFromForm);
  std::ranges::copy_if(found.all, std::back_inserter(found.unsure), isUnsure, &Student::id);
  return found;
}

Message doubtAboutAbsence(const ListedStudent& listed, const FormsStudents& students) {
  for (const auto& student : students.unsure) {
    if (mayHaveTyped(listed, student)) {
      return Message(
          "may have answered the form as '{}'; correct the sheet, or set a score in "
          "adjustments.yaml",
          student.id);
    }
  }
  for (const auto& student : students.all) {
    if (isPartnerOf(listed, student)) {
      return Message("is named in the form as a partner of '{}'; set a score in adjustments.yaml",
                     student.id);
    }
  }
  return {};
}

}  // namespace grader
