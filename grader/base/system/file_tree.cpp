#include "grader/base/system/file_tree.hpp"

#include <set>

#include "grader/base/system/file.hpp"
#include "grader/base/system/libarchive.hpp"
#include "grader/base/text/diagnostic.hpp"

namespace grader {
namespace {

la_ssize_t appendToString(archive* /*handle*/, void* text, const void* data, std::size_t size) {
  static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
  return static_cast<la_ssize_t>(size);
}

namespace fs = std::filesystem;

void addFolder(FileTree& tree, const fs::path& folder, const std::string& prefix) {
  for (const auto& entry : listFolder(folder)) {
    const std::string name = entry.path().filename();
    if (name.starts_with('.')) {
      continue;
    }
    if (std::error_code unreadable; entry.is_directory(unreadable)) {
      addFolder(tree, entry.path(), prefix + name + "/");
    } else {
      tree[prefix + name] = readFile(entry.path());
    }
  }
}

}  // namespace

FileTree within(const FileTree& files, const std::string& folder) {
  const auto prefix = folder + "/";
  FileTree inner;
  for (auto file = files.lower_bound(prefix);
       file != files.end() && file->first.starts_with(prefix); ++file) {
    inner.emplace(file->first.substr(prefix.size()), file->second);
  }
  return inner;
}

void addUnder(FileTree& tree, const std::string& folder, const FileTree& files) {
  for (const auto& [path, bytes] : files) {
    tree[fs::path(folder) / path] = bytes;
  }
}

std::vector<std::string> namesIn(const FileTree& files, const std::string& folder) {
  const auto prefix = folder.empty() ? folder : folder + "/";
  std::set<std::string> names;
  for (auto file = files.lower_bound(prefix);
       file != files.end() && file->first.starts_with(prefix); ++file) {
    const auto rest = file->first.substr(prefix.size());
    names.insert(rest.substr(0, rest.find('/')));
  }
  return {names.begin(), names.end()};
}

FileTree readTree(const fs::path& folder) {
  FileTree tree;
  addFolder(tree, folder, "");
  return tree;
}

void requireEmptyFolder(const fs::path& folder) {
  std::error_code unreadable;
  if (exists(symlink_status(folder, unreadable)) &&
      !(is_directory(folder, unreadable) && fs::is_empty(folder, unreadable))) {
    throw InputError(Message("already exists, and is left as it is"), {folder});
  }
}

void writeNewFolder(const fs::path& folder, const FileTree& files) {
  requireEmptyFolder(folder);
  std::error_code error;
  const bool isNew = fs::create_directories(folder, error);
  throwIfUnwritten(error, folder);
  try {
    const TemporaryFolder draft(folder, ".grader-");
    for (const auto& [path, bytes] : files) {
      writeFile(draft.path() / path, bytes);
    }
    for (const auto& name : namesIn(files, "")) {
      fs::rename(draft.path() / name, folder / name, error);
      throwIfUnwritten(error, folder / name);
    }
  } catch (const InputError&) {
    if (isNew) {
      fs::remove(folder, error);
    }
    throw;
  }
}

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
