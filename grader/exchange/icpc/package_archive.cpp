#include "grader/exchange/icpc/package_archive.hpp"

#include <array>

#include "grader/base/system/libarchive.hpp"
#include "grader/base/text/diagnostic.hpp"
#include "grader/base/text/printable.hpp"

namespace grader {
namespace {

class Unpacker {
 public:
  Unpacker(std::string_view bytes, const std::string& fileName) : place_{fileName} {
    // Unlike the streaming reader, this one notices a zip that was cut short.
    archive_read_support_format_zip_seekable(handle_.get());
    archive_read_support_format_tar(handle_.get());
    archive_read_support_filter_gzip(handle_.get());
    checked(archive_read_open_memory(handle_.get(), bytes.data(), bytes.size()));
  }

  ArchiveContents run() {
    ArchiveContents contents;
    archive_entry* entry = nullptr;
    while (checked(archive_read_next_header(handle_.get(), &entry)) != ARCHIVE_EOF) {
      const auto path = safePath(archive_entry_pathname(entry));
      if (const char* target = archive_entry_symlink(entry)) {
        contents.links[path] = target;
      } else if (const char* twin = archive_entry_hardlink(entry)) {
        contents.links[path] = std::filesystem::path(safePath(twin))
                                   .lexically_relative(std::filesystem::path(path).parent_path());
      } else if (archive_entry_filetype(entry) == AE_IFREG) {
        contents.files[path] = readData();
      }
    }
    return contents;
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const {
    throw InputError(Message("cannot be read as an archive: {}", cause), place_);
  }

  int checked(int status) const {
    if (status < ARCHIVE_WARN) {
      refuse(libarchive::lastError(handle_.get()));
    }
    return status;
  }

  std::string safePath(const char* name) const {
    if (name == nullptr) {
      refuse("a file's name cannot be decoded");
    }
    const auto path = std::filesystem::path(name).lexically_normal();
    if (path.empty() || path.is_absolute() || *path.begin() == "..") {
      refuse("the path '" + excerpt(name, 200) + "' leads out of it");
    }
    return path;
  }

  std::string readData() {
    std::string bytes;
    std::array<char, 65'536> buffer;
    while (const auto count = archive_read_data(handle_.get(), buffer.data(), buffer.size())) {
      if (count < 0) {
        refuse(libarchive::lastError(handle_.get()));
      }
      size_.count += count;
      if (size_ > maxPackageSize) {
        refuse("it holds more than " + toText(maxPackageSize));
      }
      bytes.append(buffer.data(), count);
    }
    return bytes;
  }

  libarchive::Utf8Names names_;
  libarchive::Handle handle_{archive_read_new(), archive_free};
  Place place_;
  Bytes size_;
};

}  // namespace

ArchiveContents unpack(std::string_view bytes, const std::string& fileName) {
  return Unpacker(bytes, fileName).run();
}

}  // namespace grader
