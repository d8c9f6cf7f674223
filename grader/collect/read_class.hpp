#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "grader/collect/matching/matcher.hpp"
#include "grader/collect/rosters/class_list.hpp"

namespace grader {

struct ClassSource {
  std::filesystem::path path;
  std::vector<std::filesystem::path> excluded;  ///< The teacher's own, if they lie in the class.
  std::optional<ClassList> roster;
  Adjustments adjustments;
  std::function<bool(const std::string& studentId)> wanted;  ///< Empty for everyone.
  unsigned jobs = 1;
  /// Students may still replace their work, so an adjustment about what is gone stops nobody else.
  bool isStillOpen = false;
};

/// The students in the order of their ids. Throws InputError if there is no class, or if an
/// adjustment is about nobody.
ClassWork readClass(const ClassSource& source, const Matcher& matcher);

}  // namespace grader
