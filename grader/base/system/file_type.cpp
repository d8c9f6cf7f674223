#include "grader/base/system/file_type.hpp"

#include <magic.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <memory>
#include <stdexcept>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader {
namespace {

/// The starts of media types.
constexpr auto knownTypes = std::to_array<std::pair<FileType, std::string_view>>({
    {FileType::Pdf, "pdf"},
    {FileType::Rtf, "rtf"},
    {FileType::OldOffice, "msword vnd.ms-excel x-ole-storage CDFV2"},
    {FileType::OpenDocument, "vnd.oasis.opendocument"},
    {FileType::Zip, "zip java-archive epub vnd.openxmlformats vnd.apple"},
    {FileType::OtherArchive, "x-7z x-rar vnd.rar gzip x-xz"},
    {FileType::Picture, "png jpeg gif webp heic heif avif tiff"},
    {FileType::Program,
     "x-executable x-pie-executable x-sharedlib x-object x-java-applet x-mach-binary"},
    {FileType::Program, "x-dosexec vnd.microsoft.portable-executable"},
    {FileType::Database, "vnd.sqlite3 x-sqlite3"},
});

}  // namespace

FileType typeOf(std::string_view bytes) {
  // Asking takes longer than to regrade a solution, and only PDF and RTF can be plain text.
  if (!bytes.starts_with('%') && !bytes.starts_with('{') && !contains(bytes, {"\0", 1}) &&
      isUtf8(bytes)) {
    return FileType::Other;
  }
  thread_local const std::unique_ptr<magic_set, decltype(&magic_close)> magic(
      magic_open(MAGIC_MIME_TYPE | MAGIC_NO_CHECK_TEXT | MAGIC_NO_CHECK_ELF), magic_close);
  thread_local const bool isLoaded = magic_load(magic.get(), nullptr) == 0;
  if (!isLoaded) {
    throw std::runtime_error("libmagic has no database; install libmagic-mgc");
  }
  // Through a file, since libmagic 5.46 does not know a zip in a buffer.
  const auto head = bytes.substr(0, 1U << 16U);
  const int file = memfd_create("head", MFD_CLOEXEC);
  const bool isWritten = pwrite(file, head.data(), head.size(), 0) == std::ssize(head);
  const char* found = isWritten ? magic_descriptor(magic.get(), file) : nullptr;
  close(file);
  if (!isWritten) {
    throw std::runtime_error("no room to look at a file");
  }
  const std::string_view media = found != nullptr ? found : "";
  const auto isIt = [&](std::string_view start) {
    return media.substr(media.find('/') + 1).starts_with(start);
  };
  const auto* known = std::ranges::find_if(
      knownTypes, [&](const auto& row) { return std::ranges::any_of(words(row.second), isIt); });
  return known != knownTypes.end() ? known->first : FileType::Other;
}

std::filesystem::path fileTypesDatabase() {
  const std::string searched = magic_getpath(nullptr, 0);
  return searched.substr(searched.rfind(':') + 1) + ".mgc";
}

}  // namespace grader
