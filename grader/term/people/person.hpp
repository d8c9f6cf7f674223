#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "grader/term/course_file.hpp"
#include "grader/term/people/work.hpp"

namespace grader::term {

/// A student through the whole term.
struct Person {
  std::string id;
  std::string name;
  std::string login;
  std::set<std::string> keys;  ///< As in Work.
  std::vector<Work> works;
  bool isOnRoster = false;
  bool isConfirmed = false;  ///< By the roster or by `pairings`, as someone in their own right.

  /// What they handed in, or else their empty place; null if they are not in the assignment.
  const Work* workIn(std::size_t assignment) const;
  bool handedIn(std::size_t assignment) const;

  /// Whether both have keys of one kind, and none in common.
  bool hasOtherKeysThan(const std::set<std::string>& others) const;
};

Person personOn(const ListedStudent& row);

/// Who the teacher means by an id, username, email, full name or one word of a name. Nothing if it
/// fits nobody; throws InputError if it fits several.
std::optional<std::size_t> findPerson(const std::vector<Person>& people, const Written& name);

/// Throws InputError if it fits nobody, too.
std::size_t personNamed(const std::vector<Person>& people, const Written& name);

}  // namespace grader::term
