#pragma once

#include <cstddef>
#include <filesystem>
#include <vector>

#include "grader/term/course_file.hpp"

// These throw InputError.
namespace grader::term {

/// The roster with only what holds all term. Moodle numbers participants anew in each assignment,
/// so in a worksheet they are known by their email, or else by their name.
ClassList loadTermRoster(const std::filesystem::path& file);

/// A roster that is the Moodle worksheet of just one of the `ready` assignments becomes its
/// `worksheet`, and so gives it times and groups.
void useRosterAsWorksheet(CourseFile& course, const std::vector<std::size_t>& ready);

/// The roster to grade an assignment with. It is the teacher's own file, unless that has another
/// assignment's numbers or lacks this one's `pairings`; then one is written in its `reports`.
std::filesystem::path rosterFileFor(const Assignment& assignment, const ClassList& roster,
                                    const std::filesystem::path& reports);

}  // namespace grader::term
