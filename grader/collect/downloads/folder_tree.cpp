#include <algorithm>

#include "grader/base/system/file.hpp"
#include "grader/collect/class_record.hpp"
#include "grader/collect/downloads/tree.hpp"

namespace grader {
namespace {

namespace fs = std::filesystem;

HandedFile readHandedFile(const fs::path& path, const std::string& name) {
  HandedFile file{name};
  try {
    file.bytes = readFile(path, sizeLimitOf(name).count);
  } catch (const InputError& error) {
    std::error_code failure;
    const bool isLarge = fs::file_size(path, failure) > sizeLimitOf(name).count && !failure;
    file.unreadable = isLarge ? tooLarge(name) : error.diagnostic().message;
  }
  return file;
}

bool isClutterEntry(const fs::directory_entry& entry) {
  const auto name = fileNameOf(entry.path().native());
  const auto folder = fileNameOf(folderOf(entry.path().native()));
  const auto path = joinedPath(isToolsFolder(folder) ? folder : "", name);
  std::error_code dangling;
  return entry.is_directory(dangling) ? isClutterFolder(path) : isClutter(path);
}

/// The teacher's `venv` is no student, but a student may be called so.
bool isOnlyATools(const fs::directory_entry& entry) {
  std::error_code dangling;
  return isToolsFolder(fileNameOf(entry.path().native())) && entry.is_directory(dangling) &&
         std::ranges::all_of(listFolder(entry.path()), isClutterEntry);
}

void addLink(const fs::path& link, const std::string& name, const fs::path& home,
             Collector& collector) {
  std::error_code dangling;
  const auto target = fs::canonical(link, dangling);
  const auto root = fs::canonical(home);
  if (!dangling && std::ranges::mismatch(root, target).in1 == root.end()) {
    collector.add(readHandedFile(target, name));
    return;
  }
  const Message cause("is a link that leads out of the student's folder");
  if (!dangling && fs::is_directory(target)) {
    collector.refuse(cause, name);
  } else {
    collector.add({.path = name, .unreadable = cause});
  }
}

void addFolderFiles(const fs::path& folder, const std::string& name, const fs::path& home,
                    Collector& collector) {
  for (const auto& entry : listFolder(folder)) {
    const auto fileName = fileNameOf(entry.path().native());
    const auto inner = joinedPath(name, fileName);
    if (isClutterEntry(entry)) {
      if (isCompiledFile(fileName)) {
        collector.add({inner});
      }
    } else if (entry.is_symlink()) {
      addLink(entry.path(), inner, home, collector);
    } else if (entry.is_directory()) {
      addFolderFiles(entry.path(), inner, home, collector);
    } else {
      collector.add(readHandedFile(entry.path(), inner));
    }
  }
}

class FolderTree : public Tree {
 public:
  FolderTree(const fs::path& root, const std::vector<fs::path>& excluded)
      : root_(fs::weakly_canonical(fs::absolute(root))) {
    for (const auto& path : excluded) {
      excluded_.push_back(fs::weakly_canonical(fs::absolute(path)) / "");
    }
  }

  std::vector<TreeNode> list(const std::string& folder) const override {
    std::vector<TreeNode> nodes;
    for (const auto& entry : listFolder(root_ / folder)) {
      const auto name = fileNameOf(entry.path().native());
      std::error_code dangling;
      if (!isClutterEntry(entry) && !isOnlyATools(entry) &&
          std::ranges::count(excluded_, entry.path() / "") == 0) {
        nodes.push_back({joinedPath(folder, name), entry.is_directory(dangling)});
      }
    }
    return nodes;
  }

  std::string read(const std::string& file) const override {
    return readFile(root_ / file, maxHandInSize.count);
  }

  void addTo(const TreeNode& node, const std::string& name, Collector& collector) const override {
    const auto path = root_ / node.path;
    if (node.isFolder) {
      addFolderFiles(path, name, path, collector);
    } else {
      collector.add(readHandedFile(path, name));
    }
  }

  bool hasClassRecord(const std::string& folder) const override {
    std::error_code unreadable;
    return is_directory(classRecordFolder(root_ / folder), unreadable);
  }

 private:
  fs::path root_;
  std::vector<fs::path> excluded_;
};

}  // namespace

std::shared_ptr<const Tree> folderTree(const fs::path& root,
                                       const std::vector<fs::path>& excluded) {
  return std::make_shared<FolderTree>(root, excluded);
}

}  // namespace grader
