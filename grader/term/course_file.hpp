#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grader/base/time/time_zone.hpp"
#include "grader/collect/rosters/class_list.hpp"
#include "grader/model/verdict.hpp"
#include "grader/term/arithmetic.hpp"

namespace grader::term {

/// A name as the teacher wrote it, to be looked up once it is known what there is.
struct Written {
  std::string text;
  Place place;
};

struct WrittenTime {
  Written student;
  Instant time;
};

/// The teacher's word on whose a hand-in is.
struct Pairing {
  Written work;
  std::vector<Written> students;  ///< None leaves it out of the term.
};

struct Assignment {
  std::string id;
  std::string title;
  std::vector<Written> problems;
  Written submissions;  ///< A path or a Moodle address; empty until there is one.
  std::filesystem::path worksheet;
  std::filesystem::path adjustments;  ///< Empty for the one in its own folder of reports.
  double weight = 1;
  bool alwaysCounts = false;
  Scoring scoring = Scoring::Groups;
  std::optional<Instant> due;
  std::optional<LateRule> late;

  std::vector<WrittenTime> extensions;
  std::vector<WrittenTime> times;
  std::vector<Written> excused;
  std::vector<Pairing> pairings;

  bool isOnMoodle() const;
};

/// `course.yaml`. Its paths lead from the working folder.
struct CourseFile {
  std::filesystem::path path;
  std::string title;
  std::filesystem::path problems;   ///< Empty for the default.
  std::optional<ClassList> roster;  ///< With nothing in it that holds for one assignment only.
  double scale = 100;
  std::size_t dropLowest = 0;
  TimeZone zone;
  std::vector<Assignment> assignments;
};

/// These throw InputError.
CourseFile parseCourseFile(std::string_view bytes, const std::filesystem::path& path);
CourseFile loadCourseFile(const std::filesystem::path& path);

}  // namespace grader::term
