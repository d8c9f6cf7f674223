#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "grader/base/text/diagnostic.hpp"
#include "grader/collect/downloads/hand_in.hpp"
#include "grader/collect/matching/name_index.hpp"
#include "grader/model/reference.hpp"
#include "grader/model/submission.hpp"

namespace grader {

/// What a student's `submission.yaml` says.
struct SubmissionFile {
  struct Choices {
    Options options;
    Place place;
  };

  std::string name;
  std::string notes;
  std::map<std::string, Choices> options;  ///< By the name the student gave the problem.
};

/// Throws InputError.
SubmissionFile parseSubmissionFile(std::string_view bytes, const std::string& fileName);

bool isSubmissionFile(const HandedFile& file);

/// Sets the student's name and notes, and gives each solution its options. One whose options
/// cannot be known is handed to the teacher.
void applySubmissionFile(const HandIn& handIn, const std::vector<const Problem*>& problems,
                         const NameIndex& names, Submission& submission);

}  // namespace grader
