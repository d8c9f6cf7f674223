#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "grader/collect/downloads/hand_in.hpp"
#include "grader/collect/rosters/moodle_status.hpp"
#include "grader/collect/rosters/sheet.hpp"

namespace grader {

struct ListedStudent {
  Student student;  ///< As a download would show them.
  std::string email;
  std::string login;
  std::string group;
  MoodleStatus status;
  bool isNamed = false;  ///< Whether the name is more than an id or a stand-in.
  std::size_t row = 0;
  std::string handedInAt;  ///< As Moodle wrote it.
};

/// A roster, a Moodle worksheet or a Canvas gradebook.
struct ClassList {
  std::string fileName;
  std::vector<SheetRow> rows;  ///< From the header on.
  bool hasHeader = false;
  std::vector<ListedStudent> students;

  /// The column with the first of these headings that there is, whatever their case and spacing.
  std::optional<std::size_t> column(const std::vector<std::string_view>& headings) const;

  Place placeOf(const ListedStudent& listed) const { return {fileName, rows[listed.row].line}; }
};

bool isMoodleWorksheet(const SheetRow& header);

/// Throws InputError.
ClassList parseClassList(std::string_view bytes, const std::string& fileName);

}  // namespace grader
