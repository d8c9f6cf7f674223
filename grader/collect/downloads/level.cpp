#include "grader/collect/downloads/level.hpp"

#include <algorithm>
#include <array>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/collect/downloads/by_student.hpp"
#include "grader/collect/downloads/platform_names.hpp"
#include "grader/collect/forms/form.hpp"
#include "grader/model/solution.hpp"

namespace grader {
namespace {

/// For a lone archive, which may turn out to be one student's.
constexpr UnpackBudget forALook{.maxEntries = 200'000, .maxSize = mebibytes(1024)};

const TreeNode* loneContainer(const Level& level) {
  return std::ranges::count_if(level.nodes, isFolderOrArchive) == 1
             ? &*std::ranges::find_if(level.nodes, isFolderOrArchive)
             : nullptr;
}

/// What is inside the only folder or archive of `level`.
std::optional<Level> levelBelow(const Level& level) {
  const auto* lone = loneContainer(level);
  return lone == nullptr || isPlatformLayout(level.nodes) ? std::nullopt
                                                          : levelInside(level, *lone);
}

bool namesAClass(std::string_view name) {
  constexpr auto labels = std::to_array<std::string_view>(
      {"SUBMISSIONS", "STUDENTS", "CLASS", "CONSEGNE", "STUDENTI", "ELABORATI", "CLASSE"});
  auto letters = upperCased(name);
  std::ranges::replace_if(letters, [](char letter) { return letter < 'A' || letter > 'Z'; }, ' ');
  const auto parts = words(letters);
  return std::ranges::find_first_of(parts, labels) != parts.end();
}

bool isFromPlatform(const Level& level, const DownloadHints& hints) {
  // One student's `scopa_2025_12_25.tm` has the shape of a name from Canvas.
  const auto isDatedWork = [&](const TreeNode& node) {
    const auto canvas = parseCanvasName(node.name());
    return canvas && hints.isWork(canvas->student.name);
  };
  return (isPlatformLayout(level.nodes) && !std::ranges::all_of(level.nodes, isDatedWork)) ||
         (databaseIn(level) != nullptr && level.nodes.size() == 1) ||
         (std::ranges::all_of(level.nodes, hasSheetName, &TreeNode::path) &&
          !formsIn(level).empty());
}

/// Whether `inner`, which is alone in `outer`, is the class rather than its only student.
bool holdsStudents(const Level& inner, const Level& outer, const DownloadHints& hints) {
  const auto isStudent = [&](const TreeNode& node) {
    return isFolderOrArchive(node) && !hints.isWork(node.name());
  };
  const auto students = std::ranges::count_if(inner.nodes, isStudent);
  const auto work = std::ranges::count_if(
      inner.nodes, [&](const TreeNode& node) { return hints.isWork(node.name()); });
  // On disk a lone folder is a student, who may well keep two or three versions.
  const auto fewest = outer.isPacked ? 2 : 4;
  return students > work &&
         (students >= fewest || inner.name == outer.name || namesAClass(inner.name));
}

}  // namespace

Level topOfArchive(const ArchiveSource& source, UnpackBudget budget) {
  auto tree = archiveTree(source, budget);
  return {tree, std::string(withoutArchiveEnding(fileNameOf(source.name))), tree->list(""), true};
}

std::optional<Level> levelInside(const Level& level, const TreeNode& node) try {
  if (node.isFolder) {
    return {{level.tree, std::string(node.name()), level.tree->list(node.path), level.isPacked}};
  }
  const auto bytes = level.tree->read(node.path);
  return topOfArchive({node.path, std::string_view(bytes)}, forALook);
} catch (const InputError&) {
  return std::nullopt;  // It is refused again, with the cause, as one student's.
}

const TreeNode* databaseIn(const Level& level) {
  const auto found = std::ranges::find_if(level.nodes, [&](const TreeNode& node) {
    const auto extension = extensionOf(node.path);
    return !node.isFolder && (extension.starts_with(".sqlite") || extension == ".db");
  });
  const bool isAlone =
      std::ranges::none_of(level.nodes, isFolderOrArchive) && !isPlatformLayout(level.nodes);
  return found != level.nodes.end() && isAlone ? &*found : nullptr;
}

std::vector<TreeNode> formsIn(const Level& level) {
  if (std::ranges::any_of(level.nodes, isFolderOrArchive) || isPlatformLayout(level.nodes)) {
    return {};
  }
  std::vector<TreeNode> forms;
  std::ranges::copy_if(level.nodes, std::back_inserter(forms),
                       [&](const TreeNode& node) { return isForm(level, node); });
  return forms;
}

bool isForm(const Level& level, const TreeNode& node) try {
  return !node.isFolder && hasSheetName(node.path) && isFormsSheet(level.tree->read(node.path));
} catch (const InputError&) {
  return false;
}

Level classWithin(const Level& top, const DownloadHints& hints) {
  auto best = top;
  auto outer = top;
  bool mayBeWrapping = true;
  for (std::size_t depth = 0; depth < maxArchiveDepth; ++depth) {
    auto inner = levelBelow(outer);
    if (!inner) {
      break;
    }
    if (isFromPlatform(*inner, hints) || (mayBeWrapping && holdsStudents(*inner, outer, hints))) {
      best = *inner;
    } else {
      mayBeWrapping = top.isPacked && inner->nodes.size() == 1;
    }
    outer = std::move(*inner);
  }
  return best;
}

}  // namespace grader
