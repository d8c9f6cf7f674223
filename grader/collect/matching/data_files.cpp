#include "grader/collect/matching/data_files.hpp"

#include <algorithm>
#include <set>

#include "grader/base/text/strings.hpp"
#include "grader/collect/downloads/archive.hpp"
#include "grader/collect/matching/companions.hpp"
#include "grader/collect/matching/name_index.hpp"
#include "grader/collect/matching/project_files.hpp"

namespace grader {
namespace {

constexpr std::size_t maxDataFiles = 200;
constexpr Bytes maxDataSize = mebibytes(16);
/// Data is copied for every run, so what a program shows no sign of opening gets little room.
constexpr std::size_t maxUnlikelyDataSize = 64U << 10U;

/// The strings that a program may use as paths. They only rank and name files.
class Spellings {
 public:
  explicit Spellings(const Candidates& sources) {
    for (const auto* source : sources) {
      text_ += replaced(source->text, "\\\\", "\\");
    }
    folded_ = asciiLowerCased(replaced(text_, "\\", "/"));
  }

  /// Each way in which a string ends with `path`, as Windows would take it.
  std::set<std::string> of(std::string_view path) const {
    std::set<std::string> found;
    for (const char quote : {'"', '\''}) {
      const auto wanted = asciiLowerCased(std::string(path)) + quote;
      for (auto at = folded_.find(wanted); at != std::string::npos;
           at = folded_.find(wanted, at + 1)) {
        if (path.starts_with('.') ||
            (at > 0 && (folded_[at - 1] == quote || folded_[at - 1] == '/'))) {
          found.insert(text_.substr(at, path.size()));
        }
      }
    }
    return found;
  }

 private:
  std::string text_;
  std::string folded_;
};

/// `words (1).txt` as `words.txt`.
std::string pathBeforeUpload(std::string_view path) {
  const auto name = fileNameOf(path);
  const auto dot = std::min(name.rfind('.'), name.size());
  return joinedPath(folderOf(path), withoutCopySuffix(name.substr(0, dot)))
      .append(name.substr(dot));
}

std::string pathFrom(std::string_view folder, std::string_view path) {
  return std::string(path.substr(folder.empty() ? 0 : folder.size() + 1));
}

/// From the nearest folder that it shares with the main file, and from the folder above `src`.
/// From any other above the main file, or from its own archive, if the program spells that path.
std::vector<std::string> dataNamesOf(const Contender& file, const Contender& first,
                                     const Spellings& spellings) {
  const auto& path = file.path();
  const auto shared = sharedFolderOf(path, first.path());
  std::vector names{pathFrom(shared, path)};
  for (auto folder = folderOf(path);; folder = folderOf(folder)) {
    const bool isAboveMain = folder.size() <= shared.size();
    if (isAboveMain && fileNameOf(folder) == "src") {
      names.push_back(pathFrom(folderOf(folder), path));
    }
    if (isAboveMain || hasArchiveName(folder)) {
      const auto relative = pathFrom(folder, path);
      std::ranges::copy(spellings.of(relative), std::back_inserter(names));
      std::ranges::copy(spellings.of(pathBeforeUpload(relative)), std::back_inserter(names));
    }
    if (folder.empty()) {
      return names;
    }
  }
}

bool isInASpare(const Contender& file, const Solution& solution) {
  return std::ranges::any_of(solution.spare, [&](const SourceFile& spare) {
    return contains(spare.bytes, fileNameOf(file.path()));
  });
}

/// The names in a working folder, where one cannot be both a file and a folder.
class WorkingFolder {
 public:
  explicit WorkingFolder(std::vector<SourceFile>& files) : files_(files) {}

  /// False if there is no room. An earlier file keeps its name.
  bool add(const std::string& name, const std::string& bytes, std::size_t room) {
    if (!isFree(name)) {
      return true;
    }
    if (files_.size() >= maxDataFiles || size_ + bytes.size() > room) {
      return false;
    }
    size_ += bytes.size();
    files_.push_back({name, bytes});
    return true;
  }

  std::size_t size() const { return size_; }

 private:
  bool isFree(const std::string& name) const {
    return std::ranges::none_of(files_, [&](const SourceFile& file) {
      return file.name == name || file.name.starts_with(name + "/") ||
             name.starts_with(file.name + "/");
    });
  }

  std::vector<SourceFile>& files_;
  std::size_t size_ = 0;
};

/// A name may be put together as the program runs, or be in a spare source.
void addUnnamed(std::span<const Contender* const> files, const Contender& first,
                const Spellings& spellings, const Solution& solution, WorkingFolder& folder) {
  const auto littleRoom = folder.size() + maxUnlikelyDataSize;
  for (const auto* file : files) {
    if (!file->unusable.empty() || file->format != nullptr || isReadMe(file->path())) {
      continue;
    }
    const auto extension = extensionOf(file->path());
    const bool isLikely =
        (!extension.empty() && !spellings.of(extension).empty()) || isInASpare(*file, solution);
    for (const auto& name : dataNamesOf(*file, first, spellings)) {
      folder.add(name, file->file->bytes, isLikely ? maxDataSize.count : littleRoom);
    }
  }
}

}  // namespace

std::optional<Diagnostic> addDataFiles(const Candidates& program, const Candidates& all,
                                       Solution& solution) {
  constexpr std::size_t mostWorthSearching = 1000;
  const auto& first = *program.front();
  Candidates files;
  for (const auto* file : all) {
    if ((!file->isSource() || file->isKnownByContent) && !file->isProjectFile &&
        !file->isCompiled && std::ranges::count(program, file) == 0) {
      files.push_back(file);
    }
  }
  if (files.empty()) {
    return std::nullopt;
  }
  sortNearestFirst(files, first);
  files.resize(std::min(files.size(), mostWorthSearching));

  const Spellings spellings(program);
  const auto isNamed = [&](const Contender* file) {
    const auto name = fileNameOf(file->path());
    return !spellings.of(name).empty() || !spellings.of(pathBeforeUpload(name)).empty();
  };
  const auto unnamed = std::ranges::stable_partition(files, isNamed);
  WorkingFolder folder(solution.data);
  for (const auto* file : std::span(files.begin(), unnamed.begin())) {
    if (!file->file->unreadable.empty()) {
      return Diagnostic{file->file->unreadable, {file->path()}};
    }
    for (const auto& name : dataNamesOf(*file, first, spellings)) {
      if (!folder.add(name, file->file->bytes, maxDataSize.count)) {
        return Diagnostic{
            Message("is named by the program, whose data may not exceed {} files or {}",
                    maxDataFiles, toText(maxDataSize)),
            {file->path()}};
      }
    }
  }
  addUnnamed(unnamed, first, spellings, solution, folder);
  return std::nullopt;
}

}  // namespace grader
