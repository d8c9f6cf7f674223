#pragma once

#include <set>
#include <string>
#include <vector>

#include "grader/base/text/diagnostic.hpp"
#include "grader/languages/native/watches.hpp"
#include "grader/model/solution.hpp"
#include "grader/sandbox/shared_folder.hpp"

namespace grader::native {

/// Our own files are hidden, like no file of a student's.
inline bool isOurs(std::string_view name) {
  return name.starts_with(".grader");
}

/// The teacher's sources lie apart, so that `<time.h>` never finds a student's `time.h`.
constexpr std::string_view providedFolder = "provided/";

inline bool isProvided(std::string_view name) {
  return name.starts_with(providedFolder);
}

inline bool isStudents(std::string_view name) {
  return !isOurs(name) && !isProvided(name) && !name.starts_with('/');
}

/// Such as `libx.so` or `libx.so.1`. Runs find it among their data.
bool isSharedLibrary(std::string_view name);

inline void extend(std::vector<std::string>& list, const std::vector<std::string>& more) {
  list.insert(list.end(), more.begin(), more.end());
}

/// One way to build a solution.
struct Plan {
  std::vector<SourceFile> files;     ///< All that the compiler can see.
  std::vector<std::string> units;    ///< Those that it is given.
  std::vector<std::string> options;  ///< After its command.
  std::set<std::string> allowances;  ///< What `allowances.hpp` has granted so far.
  std::string partialHeader;         ///< One of Windows' that we supply only a part of.
  bool hasVoidMain = false;

  std::vector<std::string> libraries;  ///< Provided ones, among `files`.
  /// Files of ours that need no others. A unit among them is compiled once, without `build` flags.
  std::set<std::string> apart;
  bool isApart = false;  ///< Whether it holds nothing of a student's.
  /// Whether several units may have a `main`. Ours counts first, then the teacher's.
  bool firstMainWins = false;
  Watch watch = Watch::None;
  bool isTraced = false;  ///< See tracing.hpp.
  bool isEdited = false;  ///< C++ with an edit of ours to be tried, whose errors nobody reads.
  sandbox::SharedFolders shared;
  std::string firstHeader;  ///< Comes before anything else, as a precompiled one must.

  SourceFile* find(std::string_view name);
  const SourceFile* find(std::string_view name) const;
  /// Adds the file, or replaces the one of its name.
  void put(SourceFile file);

  /// Empty if the place is in no file of the student's or the teacher's.
  std::string_view lineAt(const Place& place) const;
  /// Where in that line GCC's column is.
  std::size_t offsetAt(const Place& place) const;
  /// `text` must be one line, so that later lines keep their numbers.
  void replaceLine(const Place& place, const std::string& text);
};

/// For what is made once in a run of the grader.
std::string keyOfRun(const std::vector<std::string>& command, const std::vector<SourceFile>& files);

}  // namespace grader::native
