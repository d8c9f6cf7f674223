#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

// Folders held in memory, so that nothing is written until all of it is known to be right.
// These throw InputError.
namespace grader {

/// Files' bytes, by their relative paths.
using FileTree = std::map<std::string, std::string>;

/// What lies under `folder`, by its path from there.
FileTree within(const FileTree& files, const std::string& folder);

/// Adds `files` under `folder`.
void addUnder(FileTree& tree, const std::string& folder, const FileTree& files);

/// The names of the files and folders that lie directly in `folder`, which may be empty.
std::vector<std::string> namesIn(const FileTree& files, const std::string& folder);

/// Follows links. It leaves out hidden files and folders.
FileTree readTree(const std::filesystem::path& folder);

/// Throws unless `folder` is absent or empty.
void requireEmptyFolder(const std::filesystem::path& folder);

/// Writes all of the files or none, to a folder that must be vacant.
void writeNewFolder(const std::filesystem::path& folder, const FileTree& files);

/// The same files give the same bytes. Scripts and binaries are marked as executable.
std::string zipOf(const FileTree& files);

}  // namespace grader
