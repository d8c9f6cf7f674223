#pragma once

#include <filesystem>
#include <string_view>

// For what must outlast a power cut. These throw InputError.
namespace grader {

/// Like `writeFile`, but it returns only when the disk has the file and the folders made for it.
void writeFileDurably(const std::filesystem::path& path, std::string_view bytes);

/// Waits until the disk has a file's bytes, or the names in a folder.
void syncToDisk(const std::filesystem::path& path);

}  // namespace grader
