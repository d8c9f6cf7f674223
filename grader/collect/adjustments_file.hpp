#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "grader/model/mark.hpp"
#include "grader/model/result.hpp"
#include "grader/model/submission.hpp"
#include "grader/problems/catalog.hpp"

namespace grader {

/// What the teacher decided about one student's answer to one problem.
struct Decision {
  struct File {
    std::string path;
    Place place;
  };

  std::vector<File> files;  ///< The first is the one to start from.
  Mark mark;                ///< May be empty.
};

struct StudentDecisions {
  std::map<std::string, Decision> byProblem;
  Place place;
};

using Adjustments = std::map<std::string, StudentDecisions>;

/// What there is to give for one problem.
struct MarkScheme {
  double points = 0;
  Rubric rubric;
};

/// By the problem's id.
using MarkSchemes = std::map<std::string, MarkScheme>;

MarkSchemes markSchemes(const Catalog& catalog);
MarkSchemes markSchemes(const Results& results);

/// Where a folder of reports keeps the teacher's file, whether or not there is one.
std::filesystem::path adjustmentsIn(const std::filesystem::path& folder);

/// Reads `adjustments.yaml`. Students and files are left for
/// the caller to check. Throws InputError; but with `warnings`, an unknown problem is only noted.
Adjustments parseAdjustments(std::string_view bytes, const std::string& fileName,
                             const MarkSchemes& schemes,
                             std::vector<Diagnostic>* warnings = nullptr);

}  // namespace grader
