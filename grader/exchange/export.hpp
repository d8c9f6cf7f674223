#pragma once

#include <string>
#include <utility>
#include <vector>

#include "grader/base/system/file_tree.hpp"
#include "grader/run/course.hpp"

namespace grader {

/// Files for others, and what the teacher should know before handing them on.
struct Export {
  FileTree files;
  std::vector<Diagnostic> warnings;

  void warn(Message message) { warnings.push_back({std::move(message)}); }
};

/// Throws if a problem cannot be graded, so that nobody is handed a broken one.
CheckedSuites soundSuites(Course& course);

/// The course's `languages.yaml`, if it has one.
FileTree languagesFileOf(const Course& course);

}  // namespace grader
