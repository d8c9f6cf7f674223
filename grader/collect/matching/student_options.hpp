#pragma once

#include <vector>

#include "grader/collect/downloads/hand_in.hpp"
#include "grader/collect/matching/name_index.hpp"
#include "grader/model/submission.hpp"

// A student's `submission.yaml`.
namespace grader {

bool isSubmissionFile(const HandedFile& file);

/// Sets the student's name and notes, and gives each solution its options. One whose options
/// cannot be known is handed to the teacher.
void applySubmissionFile(const HandIn& handIn, const std::vector<const Problem*>& problems,
                         const NameIndex& names, Submission& submission);

}  // namespace grader
