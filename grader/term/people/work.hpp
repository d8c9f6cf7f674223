#pragma once

#include <cstddef>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "grader/collect/downloads/hand_in.hpp"
#include "grader/model/result.hpp"

namespace grader::term {

/// Beside the course's assignments; null for one that has nothing to grade yet.
using TermResults = std::vector<std::shared_ptr<const Results>>;

/// One person's place in one assignment's results. A group's hand-in gives one to each member.
struct Work {
  std::size_t assignment = 0;
  const StudentResult* result = nullptr;
  Student student;       ///< With no name that they typed themselves.
  bool isEmpty = false;  ///< There is no file or mark, though grading may not call that a zero.

  /// What stands for them in every assignment: their email, and their accounts on platforms.
  std::set<std::string> keys() const;

  /// Its id then has a number that means nothing to the teacher.
  bool isFromMoodle() const;
  bool isFromPlatform() const { return isFromMoodle() || !student.platformId.empty(); }

  /// Without a platform's number.
  const std::string& plainName() const;
};

std::vector<Work> worksIn(const Results& results, std::size_t assignment);

/// `email:ADA@EXAMPLE.COM`.
std::string emailKey(const std::string& email);

}  // namespace grader::term
