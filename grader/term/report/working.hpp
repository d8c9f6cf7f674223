#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "grader/report/wording/wording.hpp"
#include "grader/term/gradebook.hpp"

// How each mark and total came about, as all the term's reports say it. All of it is fit for the
// student to read. What does not apply is empty.
namespace grader::term {

std::string titleOf(const CourseFile& course, const Wording& say);

/// The name, with the id if it takes that to tell namesakes apart.
std::string shownName(const GradebookRow& row);

/// The mark, `EX`, or `?` while it is waiting.
std::string markText(const Entry& entry, const Wording& say);

/// Unlike a mark, it is not rounded.
std::string amountText(double amount, const Wording& say);

/// `80 / 100 × 30 × (100% − 20%) = 19.2`.
std::string markArithmetic(const Gradebook& book, std::size_t assignment, const Entry& entry,
                           const Wording& say);

/// `(19.2 × 1 + 30 × 2) / 3 = 26.4`.
std::string meanArithmetic(const Gradebook& book, const GradebookRow& row, const Wording& say);

/// "2 days late: 20% off."
std::string latenessRemark(const Assignment& assignment, const Entry& entry, const Wording& say);

/// Sentences on its state, its lateness and whether it is dropped.
std::string entryRemarks(const Assignment& assignment, const Entry& entry, const Wording& say);

std::string lateRuleText(const LateRule& rule, const Wording& say);

/// How marks make a total in this course.
std::string totalRuleText(const CourseFile& course, const Wording& say);

/// With its zone.
std::string timeText(const CourseFile& course, std::optional<Instant> time);

}  // namespace grader::term
