#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <span>
#include <system_error>

#include "grader/collect/downloads/tree.hpp"

namespace grader {
namespace {

/// Archives can be read only from start to end, so the contents wait in one nameless file.
class ArchiveTree : public Tree {
 public:
  ArchiveTree(const ArchiveSource& source, UnpackBudget budget) {
    checkSpool(spool_ != nullptr);
    off_t end = 0;
    readArchive(source, budget, [&](const ArchiveEntry& entry) {
      const auto& [path, bytes, unreadable, savedAt] = entry.file;
      if (path.empty() || path.starts_with('/') || path.starts_with("..") || path.find(":/") == 1) {
        outsiders_.push_back(path);
        return;
      }
      checkSpool(std::fwrite(bytes.data(), 1, bytes.size(), spool_.get()) == bytes.size());
      const bool isFaulty = !entry.fault.empty();
      items_.push_back({path, entry.linkTarget, isFaulty ? entry.fault : unreadable, isFaulty, end,
                        bytes.size()});
      end += std::ssize(bytes);
    });
    checkSpool(std::fflush(spool_.get()) == 0);
    std::ranges::stable_sort(items_, {}, &Item::path);
  }

  std::vector<TreeNode> list(const std::string& folder) const override {
    std::vector<TreeNode> nodes;
    for (const auto& item : itemsOf({folder, true})) {
      const auto slash = item.path.find('/', folder.size() + 1);
      TreeNode node{item.path.substr(0, slash), slash != std::string::npos};
      if ((node.isFolder || !isClutter(node.path)) &&
          (nodes.empty() || nodes.back().path != node.path)) {
        nodes.push_back(std::move(node));
      }
    }
    return nodes;
  }

  std::string read(const std::string& file) const override {
    const auto& item = itemsOf({file}).front();
    if (!item.trouble.empty()) {
      throw InputError(item.trouble, {file});
    }
    return bytesOf(item);
  }

  void addTo(const TreeNode& node, const std::string& name, Collector& collector) const override {
    for (const auto& item : itemsOf(node)) {
      const auto path =
          node.isFolder ? joinedPath(name, item.path.substr(node.path.size() + 1)) : name;
      const bool isLink = !item.linkTarget.empty();
      const auto targets = isLink ? itemsOf({item.linkTarget}) : std::span(&item, 1);
      if (item.isFaulty) {
        collector.refuse(item.trouble, path);
      } else if (isLink && !item.linkTarget.starts_with(node.path + "/")) {
        collector.refuse(Message("is a link that leads out of the student's folder"), path);
      } else if (targets.empty() || !targets.front().linkTarget.empty()) {
        collector.add({.path = path, .unreadable = Message("is not a regular file")});
      } else {
        collector.add({path, bytesOf(targets.front()), targets.front().trouble});
      }
    }
  }

  std::vector<std::string> outsiders() const override { return outsiders_; }

 private:
  struct Item {
    std::string path;
    std::string linkTarget;
    Message trouble;
    bool isFaulty;
    off_t offset;
    std::size_t size;
  };

  static void checkSpool(bool succeeded) {
    if (!succeeded) {
      throw std::system_error(errno, std::generic_category(), "cannot use a temporary file");
    }
  }

  std::span<const Item> itemsOf(const TreeNode& node) const {
    if (!node.isFolder) {
      return std::ranges::equal_range(items_, node.path, {}, &Item::path);
    }
    if (node.path.empty()) {
      return items_;
    }
    const auto firstFrom = [&](char next) {
      return std::ranges::lower_bound(items_, node.path + next, {}, &Item::path);
    };
    return {firstFrom('/'), firstFrom('/' + 1)};
  }

  std::string bytesOf(const Item& item) const {
    std::string bytes(item.size, '\0');
    checkSpool(pread(fileno(spool_.get()), bytes.data(), item.size, item.offset) ==
               std::ssize(bytes));
    return bytes;
  }

  std::unique_ptr<std::FILE, int (*)(std::FILE*)> spool_{std::tmpfile(), &std::fclose};
  std::vector<Item> items_;
  std::vector<std::string> outsiders_;
};

}  // namespace

std::shared_ptr<const Tree> archiveTree(const ArchiveSource& source, UnpackBudget budget) {
  return std::make_shared<ArchiveTree>(source, budget);
}

}  // namespace grader
