#include "grader/collect/downloads/download.hpp"

#include <fstream>

#include "grader/base/system/file.hpp"
#include "grader/base/system/file_type.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/collect/downloads/by_student.hpp"
#include "grader/collect/downloads/contest.hpp"
#include "grader/collect/downloads/level.hpp"
#include "grader/collect/downloads/recorded_class.hpp"
#include "grader/collect/downloads/several_classes.hpp"
#include "grader/collect/forms/form.hpp"

namespace grader {
namespace {

constexpr UnpackBudget forTheClass{.maxEntries = 1'000'000, .maxSize = mebibytes(65'536)};

Download contestIn(const Tree& tree, const std::string& file) {
  Download download;
  for (auto& team : readContest(tree, file)) {
    download.handedIn.push_back(
        {team.student, [saves = std::move(team.files)](HandIn& handIn) { handIn.files = saves; }});
  }
  return download;
}

/// Nothing if the class is not a form's sheet. One that is alone need not look like a form's.
std::optional<TreeNode> formAt(const Level& level) {
  const auto& nodes = level.nodes;
  if (level.isPacked && nodes.size() == 1 && !nodes.front().isFolder &&
      hasSheetName(nodes.front().path) && !isPlatformLayout(nodes)) {
    return nodes.front();
  }
  const auto forms = formsIn(level);
  return forms.empty() ? std::nullopt : std::optional(forms.front());
}

Download downloadAt(const Level& level, const DownloadHints& hints) {
  Download download;
  if (const auto* database = databaseIn(level)) {
    download = contestIn(*level.tree, database->path);
  } else if (const auto form = formAt(level)) {
    download = readForm(level.tree->read(form->path), form->path, hints.problems);
    for (const auto& node : level.nodes) {
      if (node.path != form->path) {
        download.strays.push_back(excerpt(node.name()));
      }
    }
  } else {
    download = splitByStudent(level.tree, level.nodes);
  }
  for (const auto& path : level.tree->outsiders()) {
    download.strays.push_back(excerpt(path));
  }
  return download;
}

Download oneClassIn(const Level& top, const std::filesystem::path& path,
                    const DownloadHints& hints) {
  const auto level = classWithin(top, hints);
  auto classes = wholeClassesIn(level, hints);
  // Beside a form's sheet, a lone download does not wrap the whole class.
  if (classes.empty() && level.name != top.name) {
    classes = wholeClassesIn(top, hints);
  }
  if (!classes.empty()) {
    throw InputError(Message("holds whole classes, such as '{}' and '{}'; grade one at a time, or "
                             "list them in a course.yaml for `grader term`",
                             excerpt(classes[0], 200), excerpt(classes[1], 200)),
                     {path});
  }
  return downloadAt(level, hints);
}

Download openFile(const std::filesystem::path& path, const DownloadHints& hints) {
  std::string start(4096, '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  const auto type = typeOf(start);
  if (type == FileType::Database) {
    return contestIn(*folderTree(absolute(path).parent_path()), path.filename());
  }
  if (hasSheetName(path.native())) {
    return readForm(readFile(path), path, hints.problems);
  }
  if (!hasArchiveName(path.native()) && type != FileType::Zip && type != FileType::OtherArchive) {
    throw InputError(
        Message(
            "is not a folder, an archive, a form's sheet (CSV or xlsx) or a contest's database"),
        {path});
  }
  try {
    return oneClassIn(topOfArchive({path, path}, forTheClass), path, hints);
  } catch (const InputError& error) {
    throw InputError(error.diagnostic().message, {path});
  }
}

Download openFolder(const std::filesystem::path& path, const DownloadHints& hints) {
  const auto tree = folderTree(path, hints.excluded);
  if (tree->hasClassRecord("")) {
    return recordedClass(tree, path);
  }
  return oneClassIn({tree, canonical(path).filename(), tree->list("")}, path, hints);
}

}  // namespace

Download openDownload(const std::filesystem::path& path, const DownloadHints& hints) {
  if (!exists(path)) {
    throw InputError(Message("there is no such file or folder"), {path});
  }
  return is_directory(path) ? openFolder(path, hints) : openFile(path, hints);
}

}  // namespace grader
