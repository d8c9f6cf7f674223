#include "grader/collect/downloads/download.hpp"

#include <algorithm>
#include <array>
#include <fstream>

#include "grader/base/system/file_type.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/collect/downloads/by_student.hpp"
#include "grader/collect/downloads/contest.hpp"
#include "grader/collect/downloads/platform_names.hpp"
#include "grader/collect/downloads/recorded_class.hpp"
#include "grader/model/solution.hpp"

namespace grader {
namespace {

constexpr UnpackBudget forTheClass{.maxEntries = 1'000'000, .maxSize = mebibytes(65'536)};
/// For a lone archive, which may turn out to be one student's.
constexpr UnpackBudget forALook{.maxEntries = 200'000, .maxSize = mebibytes(1024)};

/// A folder that may be the top of the class.
struct Level {
  std::shared_ptr<const Tree> tree;
  std::string name;
  std::vector<TreeNode> nodes;
  bool isPacked = false;
};

Level topOfArchive(const ArchiveSource& source, UnpackBudget budget) {
  auto tree = archiveTree(source, budget);
  return {tree, std::string(withoutArchiveEnding(fileNameOf(source.name))), tree->list(""), true};
}

const TreeNode* loneContainer(const Level& level) {
  return std::ranges::count_if(level.nodes, isFolderOrArchive) == 1
             ? &*std::ranges::find_if(level.nodes, isFolderOrArchive)
             : nullptr;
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

/// What is inside the only folder or archive of `level`.
std::optional<Level> levelBelow(const Level& level) {
  const auto* lone = loneContainer(level);
  if (lone == nullptr || isPlatformLayout(level.nodes)) {
    return std::nullopt;
  }
  try {
    if (lone->isFolder) {
      return {
          {level.tree, std::string(lone->name()), level.tree->list(lone->path), level.isPacked}};
    }
    const auto bytes = level.tree->read(lone->path);
    return topOfArchive({lone->path, std::string_view(bytes)}, forALook);
  } catch (const InputError&) {
    return std::nullopt;  // It is refused again, with the cause, as one student's.
  }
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
         (databaseIn(level) != nullptr && level.nodes.size() == 1);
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

/// Goes down through wrapping folders and archives.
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

Download contestIn(const Tree& tree, const std::string& file) {
  Download download;
  for (auto& team : readContest(tree, file)) {
    download.handedIn.push_back(
        {team.student, [saves = std::move(team.files)](HandIn& handIn) { handIn.files = saves; }});
  }
  return download;
}

Download downloadAt(const Level& level) {
  const auto* database = databaseIn(level);
  auto download = database != nullptr ? contestIn(*level.tree, database->path)
                                      : splitByStudent(level.tree, level.nodes);
  for (const auto& path : level.tree->outsiders()) {
    download.strays.push_back(excerpt(path));
  }
  return download;
}

Download openFile(const std::filesystem::path& path, const DownloadHints& hints) {
  std::string start(4096, '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  const auto type = typeOf(start);
  if (type == FileType::Database) {
    return contestIn(*folderTree(absolute(path).parent_path()), path.filename());
  }
  if (!hasArchiveName(path.native()) && type != FileType::Zip && type != FileType::OtherArchive) {
    throw InputError(Message("is not a folder, an archive or a contest's database"), {path});
  }
  try {
    return downloadAt(classWithin(topOfArchive({path, path}, forTheClass), hints));
  } catch (const InputError& error) {
    throw InputError(error.diagnostic().message, {path});
  }
}

Download openFolder(const std::filesystem::path& path, const DownloadHints& hints) {
  const auto tree = folderTree(path, hints.excluded);
  if (is_directory(classRecordFolder(path))) {
    return recordedClass(tree, path);
  }
  return downloadAt(classWithin({tree, canonical(path).filename(), tree->list("")}, hints));
}

}  // namespace

Download openDownload(const std::filesystem::path& path, const DownloadHints& hints) {
  if (!exists(path)) {
    throw InputError(Message("there is no such file or folder"), {path});
  }
  return is_directory(path) ? openFolder(path, hints) : openFile(path, hints);
}

}  // namespace grader
