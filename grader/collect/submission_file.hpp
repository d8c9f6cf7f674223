#pragma once

#include <map>
#include <string>
#include <string_view>

#include "grader/base/text/diagnostic.hpp"
#include "grader/model/reference.hpp"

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

}  // namespace grader
