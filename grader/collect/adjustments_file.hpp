#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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
  std::optional<ManualScore> score;
};

struct StudentDecisions {
  std::map<std::string, Decision> byProblem;
  Place place;
};

using Adjustments = std::map<std::string, StudentDecisions>;

/// Where a folder of reports keeps the teacher's file, whether or not there is one.
std::filesystem::path adjustmentsIn(const std::filesystem::path& folder);

/// Reads `adjustments.yaml`, given each problem's points by its id. Students and files are left for
/// the caller to check. Throws InputError; but with `warnings`, an unknown problem is only noted.
Adjustments parseAdjustments(std::string_view bytes, const std::string& fileName,
                             const std::map<std::string, double>& points,
                             std::vector<Diagnostic>* warnings = nullptr);

std::map<std::string, double> pointsById(const Catalog& catalog);

}  // namespace grader
