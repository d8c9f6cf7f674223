#include "grader/languages/java/loose_classes.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>

#include "grader/base/system/libarchive.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader {
namespace {

constexpr const char* looseClassesFolder = ".classes";
constexpr std::size_t mostLooseClasses = 16;  ///< Writing more would cost what it saves.
constexpr std::size_t longestClassPath = 200;

/// Of a jar that our own tool has written. Empty if it is better left packed.
std::vector<SourceFile> classFilesIn(std::string_view jar) {
  const libarchive::Utf8Names utf8;
  const libarchive::Handle reader(archive_read_new(), archive_free);
  archive_read_support_format_zip_seekable(reader.get());
  std::vector<SourceFile> files;
  archive_entry* entry = nullptr;
  int status = archive_read_open_memory(reader.get(), jar.data(), jar.size());
  while (status == ARCHIVE_OK &&
         (status = archive_read_next_header(reader.get(), &entry)) == ARCHIVE_OK) {
    const std::string name = archive_entry_pathname(entry);
    std::string bytes(archive_entry_size(entry), '\0');
    if (!isAscii(name) || name.size() > longestClassPath || files.size() == mostLooseClasses ||
        archive_read_data(reader.get(), bytes.data(), bytes.size()) != std::ssize(bytes)) {
      return {};
    }
    if (name.ends_with(".class")) {
      files.push_back({sandbox::pathIn(looseClassesFolder, name), std::move(bytes)});
    }
  }
  return status == ARCHIVE_EOF ? files : std::vector<SourceFile>();
}

}  // namespace

void startFromLooseClasses(Executable& program, std::string_view mainClass) {
  auto& command = program.command;
  const auto option = std::ranges::find(command, "-jar");
  const auto classes = classFilesIn(program.files.front().bytes);
  if (command.end() - option == 2 && !classes.empty()) {
    command.erase(option, command.end());
    command.insert(command.end(), {"-cp", sandbox::pathIn(sandbox::filesFolder, looseClassesFolder),
                                   std::string(mainClass)});
    program.files.insert(program.files.end(), classes.begin(), classes.end());
  }
}

}  // namespace grader
