#include "grader/collect/downloads/recorded_class.hpp"

#include <map>
#include <set>

#include "grader/collect/downloads/by_student.hpp"

namespace grader {
namespace {

void openRecorded(const Tree& tree, const std::vector<TreeNode>& nodes,
                  const RecordedStudent& recorded, HandIn& handIn) {
  Collector collector(handIn);
  for (const auto& node : nodes) {
    collector.allOrNothing(node.path,
                           [&] { tree.addTo(node, node.isFolder ? "" : node.path, collector); });
  }
  for (const auto& doubt : recorded.doubts) {
    handIn.refusals.push_back({doubt});
  }
  for (const auto& warning : recorded.warnings) {
    handIn.warnings.push_back({warning});
  }
}

}  // namespace

Download recordedClass(const std::shared_ptr<const Tree>& tree,
                       const std::filesystem::path& classFolder) {
  const auto record = readClassRecord(classFolder);
  std::set<std::string> ids;
  for (const auto& recorded : record) {
    ids.insert(recorded.student.id);
  }
  // The teacher may have added work that came another way.
  std::vector<TreeNode> added;
  std::multimap<std::string, TreeNode> archives;
  for (const auto& node : tree->list("")) {
    const std::string id(node.isFolder ? node.path : withoutArchiveEnding(node.path));
    if (!isFolderOrArchive(node) || !ids.contains(id)) {
      added.push_back(node);
    } else if (!node.isFolder) {
      archives.emplace(id, node);
    }
  }
  auto download = splitByStudent(tree, added);
  for (const auto& recorded : record) {
    const auto& id = recorded.student.id;
    std::vector<TreeNode> nodes;
    if (is_directory(classFolder / id)) {
      nodes.push_back({id, true});
    }
    for (auto [at, end] = archives.equal_range(id); at != end; ++at) {
      nodes.push_back(at->second);
    }
    const auto open = [tree, nodes, recorded](HandIn& handIn) {
      openRecorded(*tree, nodes, recorded, handIn);
    };
    download.handedIn.push_back({recorded.student, open});
  }
  return download;
}

}  // namespace grader
