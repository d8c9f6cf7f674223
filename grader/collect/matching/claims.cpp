#include "grader/collect/matching/claims.hpp"

#include <algorithm>
#include <functional>

#include "grader/base/text/strings.hpp"
#include "grader/collect/downloads/archive.hpp"
#include "grader/collect/downloads/contest.hpp"

namespace grader {
namespace {

using ProblemTest = std::function<bool(const Problem*)>;

NameMatch findFitting(const NameIndex& names, std::string_view name, const ProblemTest& fits) {
  auto match = names.find(name);
  std::erase_if(match.problems, std::not_fn(fits));
  return match;
}

FileClaim claimByPath(const Candidate& file, const NameIndex& names, const ProblemTest& fits) {
  const auto own = findFitting(names, file.stem, fits);
  FileClaim byName{own.problems, own.whole ? Claim::Name : Claim::PartOfName};
  if (own.problems.size() == 1 && !own.byNumber) {
    return byName;
  }
  for (auto path = folderOf(file.path()); !path.empty(); path = folderOf(path)) {
    const auto folder = findFitting(names, withoutArchiveEnding(fileNameOf(path)), fits);
    // `dadi/1.tm` is a first attempt at dadi, but `es1/es7.tm` is exercise 7.
    const bool outranksName = folder.whole && (!folder.byNumber || !own.byNumber ||
                                               parseNumber<unsigned>(file.stem).has_value());
    if (!folder.problems.empty() && (own.problems.empty() || outranksName)) {
      return {folder.problems, Claim::Context};
    }
  }
  return byName;
}

std::string_view firstComment(const Candidate& file) {
  const auto text = trimmed(file.text);
  const auto line = text.substr(0, text.find('\n'));
  return line.starts_with('#') && line.size() < 200 ? line : "";
}

}  // namespace

FileClaim claimOf(const Candidate& file, const NameIndex& names,
                  const std::vector<const Problem*>& problems) {
  const auto suits = [&](const Problem* problem) { return file.suits(*problem); };
  if (auto byPath = claimByPath(file, names, suits); !byPath.problems.empty()) {
    return byPath;
  }
  FileClaim byContent{.claim = Claim::Context};
  std::ranges::copy_if(problems, std::back_inserter(byContent.problems),
                       [&](const Problem* problem) { return definesFunctionOf(*problem, file); });
  if (file.format != nullptr && !isContestProgram(file.path())) {
    // Only a title counts: "# state 1" and "# as in dadi" are not labels.
    const auto comment = firstComment(file);
    if (auto title = findFitting(names, comment, suits);
        title.whole && nameWords(comment).size() > (title.byNumber ? 1 : 0)) {
      byContent.problems = std::move(title.problems);
    }
  }
  return byContent;
}

FileClaim labelOf(const Candidate& file, const NameIndex& names) {
  return claimByPath(file, names, [](const Problem*) { return true; });
}

}  // namespace grader
