#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <variant>

#include "grader/collect/downloads/hand_in.hpp"

// Zip, tar, 7z and rar. Nothing is ever extracted under a name that an archive chose.
namespace grader {

bool hasArchiveName(std::string_view name);

/// `rossi.tar.gz` as `rossi`.
std::string_view withoutArchiveEnding(std::string_view name);

/// Documents and libraries that are zips inside do not count.
bool isArchive(const HandedFile& file);

/// The most that is read of a file with this name.
Bytes sizeLimitOf(std::string_view name);
Message tooLarge(std::string_view name);

/// What may be unpacked, clutter included. An archive shares it with those inside it.
struct UnpackBudget {
  std::size_t maxEntries = 0;
  Bytes maxSize;
  std::size_t entries = 0;
  Bytes size;
};

struct ArchiveEntry {
  HandedFile file;
  std::string linkTarget;  ///< As a path within the archive.
  Message fault;           ///< Why the entry is unsafe or cannot be unpacked.
};

struct ArchiveSource {
  std::string name;
  std::variant<std::filesystem::path, std::string_view> content;
  bool takesAll = false;  ///< Even clutter and large files, as from a teacher's own archive.
};

/// Hands over each entry but folders and clutter, and only the name of a compiled file. Throws
/// InputError, with no place, if the archive cannot be opened or the budget runs out.
void readArchive(const ArchiveSource& source, UnpackBudget& budget,
                 const std::function<void(ArchiveEntry)>& take);

}  // namespace grader
