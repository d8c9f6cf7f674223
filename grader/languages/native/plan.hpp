#pragma once

#include <set>
#include <string>
#include <vector>

#include "grader/base/text/diagnostic.hpp"
#include "grader/model/solution.hpp"

namespace grader::native {

/// Our own files are hidden, like no file of a student's.
inline bool isOurs(std::string_view name) {
  return name.starts_with(".grader");
}

/// One way to build a solution.
struct Plan {
  std::vector<SourceFile> files;     ///< All that the compiler can see.
  std::vector<std::string> units;    ///< Those that it is given.
  std::vector<std::string> options;  ///< After its command.
  std::set<std::string> allowances;  ///< What `allowances.hpp` has granted so far.
  std::string partialHeader;         ///< One of Windows' that we supply only a part of.
  bool hasVoidMain = false;

  SourceFile* find(std::string_view name);
  const SourceFile* find(std::string_view name) const;
  /// Adds the file, or replaces the one of its name.
  void put(SourceFile file);

  /// Empty if the place is in no file of the student's.
  std::string_view lineAt(const Place& place) const;
  /// Where in that line GCC's column is.
  std::size_t offsetAt(const Place& place) const;
  /// `text` must be one line, so that later lines keep their numbers.
  void replaceLine(const Place& place, const std::string& text);
};

}  // namespace grader::native
