#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grader/base/text/diagnostic.hpp"
#include "grader/model/receipt.hpp"
#include "grader/model/units.hpp"

namespace grader {

constexpr Bytes maxSourceSize = mebibytes(8);
constexpr Bytes maxHandInSize = mebibytes(256);
constexpr std::size_t maxHandInFiles = 10'000;
constexpr std::size_t maxArchiveDepth = 6;

struct HandedFile {
  std::string path;  ///< Within the student's folder; an archive counts as a folder.
  std::string bytes;
  Message unreadable;                   ///< Why `bytes` is empty, if it should not be.
  std::optional<std::int64_t> savedAt;  ///< Milliseconds since 1970, if a contest server says.
};

struct Student {
  std::string id;  ///< Distinct within a class, and valid UTF-8.
  std::string name;
  std::string platformId;
  std::string notes;
  bool nameIsTyped = false;  ///< By the student, so it proves nothing.
  Receipt receipt;

  bool isFromForm = false;
  std::string typedId;   ///< The number that they gave there.
  std::string partners;  ///< Whom they said that they worked with.
};

/// One student's files, before anything is made of them.
struct HandIn {
  Student student;
  std::vector<HandedFile> files;
  /// Parts that could not be opened. What is not found elsewhere may be in them.
  std::vector<Diagnostic> refusals;
  std::vector<Diagnostic> warnings;
};

/// Hidden files, what is in editors' folders, compiled classes and the like.
bool isClutter(std::string_view relativePath);

/// A folder is never known by its ending: `maria.o` is a student.
bool isClutterFolder(std::string_view relativePath);

/// Beginners save their work in these too, so only the tool's own parts are clutter.
bool isToolsFolder(std::string_view name);

/// Clutter whose name is kept, since it may have been handed in instead of its source.
bool isCompiledFile(std::string_view relativePath);

/// Either part may be empty.
std::string joinedPath(std::string_view folder, std::string_view name);
std::string_view fileNameOf(std::string_view path);
std::string_view folderOf(std::string_view path);

}  // namespace grader
