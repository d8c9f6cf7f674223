#include "grader/base/system/zip.hpp"

#include "grader/base/system/libarchive.hpp"
#include "grader/base/text/diagnostic.hpp"

namespace grader {
namespace {

la_ssize_t appendToString(archive* /*handle*/, void* text, const void* data, std::size_t size) {
  static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
  return static_cast<la_ssize_t>(size);
}

}  // namespace

std::string zipOf(const FileTree& files) {
  const libarchive::Utf8Names names;
  std::string zip;
  const libarchive::Handle handle(archive_write_new(), archive_free);
  const auto check = [&](la_ssize_t status) {
    if (status < ARCHIVE_WARN) {
      throw DiagnosticError(Message("cannot make a zip: {}", libarchive::lastError(handle.get())));
    }
  };
  check(archive_write_set_format_zip(handle.get()));
  check(archive_write_set_options(handle.get(), "compression-level=1"));
  check(archive_write_set_bytes_in_last_block(handle.get(), 1));
  check(archive_write_open(handle.get(), &zip, nullptr, appendToString, nullptr));
  for (const auto& [path, bytes] : files) {
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                              archive_entry_free);
    const bool runs = bytes.starts_with("#!") || bytes.starts_with("\177ELF");
    archive_entry_set_pathname(entry.get(), path.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | (runs ? 0755U : 0644U));
    archive_entry_set_size(entry.get(), static_cast<la_int64_t>(bytes.size()));
    check(archive_write_header(handle.get(), entry.get()));
    check(archive_write_data(handle.get(), bytes.data(), bytes.size()));
  }
  check(archive_write_close(handle.get()));
  return zip;
}

}  // namespace grader
