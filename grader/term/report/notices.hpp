#pragma once

#include <string>
#include <vector>

#include "grader/report/wording/wording.hpp"
#include "grader/term/gradebook.hpp"

// What the teacher has to look at. None of it is for students.
namespace grader::term {

struct Notice {
  const Assignment* assignment = nullptr;  ///< Null if it is about the whole term.
  Message message;
  bool holdsTotals = false;
  std::vector<const GradebookRow*> students;
};

std::vector<Notice> noticesOf(const Gradebook& book);

/// What to do with `pairingsToFillIn`.
std::string pairingAdvice(const Gradebook& book, const Wording& say);

/// YAML for `course.yaml`, with a line for each question; empty if there are none.
std::string pairingsToFillIn(const Gradebook& book, const Wording& say);

}  // namespace grader::term
