#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grader/exchange/icpc/package.hpp"
#include "grader/model/problem.hpp"
#include "grader/run/course.hpp"

namespace grader::icpc {

/// A program of the package that is kept if it works here.
struct PackageProgram {
  std::string origin;  ///< Its path in the package.
  std::string path;    ///< Its path in the problem.
  FileTree files;      ///< By their paths in the problem.
};

/// A problem made from a package, before anything in it has been run.
struct Draft {
  std::string settings;  ///< `problem.yaml`, but for `limits` and `validator`.
  Limits limits;
  /// If the package states no time limit: how many times the slowest accepted solution it is, in
  /// multiples of `limits.time`.
  std::optional<double> timeMargin;
  FileTree files;
  std::vector<PackageProgram> validators;
  std::vector<PackageProgram> accepted;
  std::vector<PackageProgram> wrong;
  Notes notes;

  std::string problemText(const std::string& validator = "") const;
};

/// Throws InputError if the problem would be graded otherwise than the package means.
Draft draftOf(const Package& package);

/// Runs the draft's programs, settles its time limit, and completes its `files` with the programs
/// that behave here as the package says. The others are named in its `notes`. `settings.folder`
/// lends its `languages.yaml`. Throws if the problem cannot be trusted to grade.
void tryOut(Draft& draft, const std::string& id, CourseSettings settings);

}  // namespace grader::icpc
