#include "grader/collect/downloads/archive.hpp"

#include <algorithm>
#include <array>
#include <fstream>

#include "grader/base/system/file.hpp"
#include "grader/base/system/file_type.hpp"
#include "grader/base/system/libarchive.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader {
namespace {

using libarchive::Handle;
using libarchive::lastError;

constexpr std::size_t maxPathLength = 1000;

std::string portablePath(const char* name) {
  // Windows writes the names in a zip in its console's code page.
  auto path = replaced(decodeText(name != nullptr ? name : "", "cp850"), "\\", "/");
  while (path.starts_with("./")) {
    path.erase(0, 2);
  }
  return path;
}

bool leadsOutside(const std::string& path) {
  return path.starts_with('/') || path.find(":/") == 1 || contains("/" + path + "/", "/../");
}

std::string normalPath(const std::string& path) {
  const bool isPlain = !contains(path, "./") && !contains(path, "//");
  return isPlain ? path : std::filesystem::path(path).lexically_normal().string();
}

/// libarchive tells what it cannot do from what is broken only in its words.
Message causeOfFailure(archive* reader) {
  const auto error = lastError(reader);
  const auto says = [text = asciiLowerCased(error)](std::string_view word) {
    return contains(text, word);
  };
  if (says("encrypt")) {
    return Message("is encrypted");
  }
  if (says("support") || says("codec") || says("multivolume")) {
    return Message("is packed in a way that cannot be opened here; unpack it and grade again: {}",
                   error);
  }
  return Message("is damaged or cut short: {}", error);
}

[[noreturn]] void refuseUnreadable(archive* reader) {
  throw InputError(archive_read_has_encrypted_entries(reader) > 0 ? Message("is encrypted")
                                                                  : causeOfFailure(reader));
}

/// Enough to know an archive with nothing in it.
std::string startOf(const ArchiveSource& source) {
  constexpr std::size_t length = 64;
  if (const auto* bytes = std::get_if<std::string_view>(&source.content)) {
    return std::string(bytes->substr(0, length));
  }
  std::string start(length, '\0');
  std::ifstream file(std::get<std::filesystem::path>(source.content), std::ios::binary);
  if (!file) {
    throw InputError(Message("cannot be read: {}", lastSystemError().message()));
  }
  start.resize(file.read(start.data(), length).gcount());
  return start;
}

/// A table of no entries, which the seekable reader does not take for a zip.
bool isEmptyZip(std::string_view start) {
  return start.size() >= 22 && start.starts_with("PK\5\6" + std::string(16, '\0'));
}

void spend(UnpackBudget& budget, std::size_t entries, std::uint64_t bytes) {
  budget.entries += entries;
  budget.size.count += std::min(bytes, budget.maxSize.count + 1);
  if (budget.entries > budget.maxEntries || budget.size > budget.maxSize) {
    throw InputError(
        Message("unpacks to more than {} files or {}", budget.maxEntries, toText(budget.maxSize)));
  }
}

Handle openArchive(const ArchiveSource& source) {
  Handle handle(archive_read_new(), &archive_free);
  auto* reader = handle.get();
  // Only the seekable zip reader needs the table at the end, and so notices a cut.
  for (const auto support : {archive_read_support_format_zip_seekable,
                             archive_read_support_format_tar, archive_read_support_format_7zip,
                             archive_read_support_format_rar, archive_read_support_format_rar5,
                             archive_read_support_format_raw, archive_read_support_format_empty,
                             archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
                             archive_read_support_filter_xz, archive_read_support_filter_zstd}) {
    support(reader);
  }
  const auto* bytes = std::get_if<std::string_view>(&source.content);
  const int status =
      bytes != nullptr
          ? archive_read_open_memory(reader, bytes->data(), bytes->size())
          : archive_read_open_filename(
                reader, std::get<std::filesystem::path>(source.content).c_str(), 1U << 16U);
  if (status != ARCHIVE_OK) {
    // With no format chosen, asking libarchive about encryption reads past its table of formats.
    throw InputError(causeOfFailure(reader));
  }
  return handle;
}

/// A header may understate the size, or not state it.
void readContent(archive* reader, std::uint64_t statedSize, std::uint64_t limit,
                 UnpackBudget& budget, ArchiveEntry& entry) {
  auto& file = entry.file;

  std::array<char, 1U << 14U> block;
  std::uint64_t size = 0;
  la_ssize_t count = 0;
  while (statedSize <= limit &&
         (count = archive_read_data(reader, block.data(), block.size())) > 0) {
    size += count;
    spend(budget, 0, size > statedSize ? count : 0);
    file.bytes.append(block.data(), size <= limit ? count : 0);
  }
  if (count < 0) {
    entry.fault = causeOfFailure(reader);
  }
  if (std::max(size, statedSize) > limit) {
    file = {.path = file.path, .unreadable = tooLarge(file.path)};
  }
}

/// Empty if the entry is not a link.
std::string linkTargetOf(archive_entry* header, const std::string& path) {
  if (const auto* hardLink = archive_entry_hardlink(header)) {
    return normalPath(portablePath(hardLink));
  }
  const auto target = portablePath(archive_entry_symlink(header));
  return target.empty() || target.starts_with('/') ? target
                                                   : normalPath(joinedPath(folderOf(path), target));
}

std::optional<ArchiveEntry> readEntry(archive* reader, archive_entry* header,
                                      const ArchiveSource& source, UnpackBudget& budget) {
  const auto statedSize = static_cast<std::uint64_t>(archive_entry_size(header));
  spend(budget, 1, statedSize);
  auto path = portablePath(archive_entry_pathname(header));
  if (archive_format(reader) == ARCHIVE_FORMAT_RAW) {
    if (archive_filter_count(reader) < 2) {
      throw InputError(Message("is damaged or cut short, or is not an archive"));
    }
    path = withoutArchiveEnding(fileNameOf(source.name));
  }
  if (leadsOutside(path)) {
    return {{.file = {path}, .fault = Message("holds the unsafe path '{}'", excerpt(path, 200))}};
  }
  ArchiveEntry entry{{normalPath(path)}};
  if (archive_entry_filetype(header) == AE_IFDIR || path.ends_with('/')) {
    return std::nullopt;
  }
  if (!source.takesAll && isClutter(entry.file.path)) {
    const bool isNoted = isCompiledFile(entry.file.path) && path.size() <= maxPathLength;
    return isNoted ? std::optional(entry) : std::nullopt;
  }
  entry.linkTarget = linkTargetOf(header, entry.file.path);
  if (path.empty() || path.size() > maxPathLength) {
    entry.fault = Message("holds a name that cannot be read, or of over {} bytes", maxPathLength);
  } else if (leadsOutside(entry.linkTarget)) {
    entry.fault = Message("holds a link that leads outside: '{}'", path);
  } else if (archive_entry_is_encrypted(header) != 0) {
    entry.fault = Message("is encrypted");
  } else if (entry.linkTarget.empty()) {
    const auto limit = source.takesAll ? budget.maxSize : sizeLimitOf(entry.file.path);
    readContent(reader, statedSize, limit.count, budget, entry);
  }
  return entry;
}

}  // namespace

std::string_view withoutArchiveEnding(std::string_view name) {
  constexpr auto endings = std::to_array<std::string_view>(
      {".ZIP", ".7Z", ".RAR", ".TAR", ".TGZ", ".TBZ2", ".TXZ", ".GZ", ".BZ2", ".XZ", ".ZST"});
  const auto dot = name.rfind('.');
  const bool hasEnding = dot != std::string_view::npos &&
                         std::ranges::count(endings, upperCased(name.substr(dot))) > 0;
  return hasEnding ? withoutArchiveEnding(name.substr(0, dot)) : name;
}

bool hasArchiveName(std::string_view name) {
  return withoutArchiveEnding(name).size() < name.size();
}

bool isArchive(const HandedFile& file) {
  const std::string_view bytes = file.bytes;
  if (hasArchiveName(file.path)) {
    return true;
  }
  const auto type = typeOf(bytes);
  if (type == FileType::Zip) {
    const bool isDocument = contains(bytes, "[Content_Types].xml") || contains(bytes, ".iwa") ||
                            contains(bytes.substr(0, 40), "mimetype");
    return !isDocument && (!file.path.ends_with(".jar") || contains(bytes, ".java"));
  }
  return type == FileType::OtherArchive;
}

Bytes sizeLimitOf(std::string_view name) {
  return hasArchiveName(name) || name.ends_with(".sqlite") ? maxHandInSize : maxSourceSize;
}

Message tooLarge(std::string_view name) {
  return Message("is larger than {}", toText(sizeLimitOf(name)));
}

void readArchive(const ArchiveSource& source, UnpackBudget& budget,
                 const std::function<void(ArchiveEntry)>& take) {
  const auto start = startOf(source);
  if (start.empty()) {
    throw InputError(Message("is empty; the upload may have been cut short"));
  }
  if (isEmptyZip(start)) {
    return;
  }
  const libarchive::Utf8Names names;
  const auto reader = openArchive(source);
  archive_entry* header = nullptr;
  int status = ARCHIVE_OK;
  while ((status = archive_read_next_header(reader.get(), &header)) != ARCHIVE_EOF) {
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
      refuseUnreadable(reader.get());
    }
    if (auto entry = readEntry(reader.get(), header, source, budget)) {
      take(std::move(*entry));
    }
  }
}

}  // namespace grader
