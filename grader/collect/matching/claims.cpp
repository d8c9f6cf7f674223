#include "grader/collect/matching/claims.hpp"

#include <algorithm>
#include <functional>

#include "grader/base/text/strings.hpp"
#include "grader/collect/downloads/archive.hpp"
#include "grader/collect/downloads/contest.hpp"
#include "grader/collect/matching/companions.hpp"
#include "grader/collect/matching/parts.hpp"

namespace grader {
namespace {

using ProblemTest = std::function<bool(const Problem*)>;

NameMatch findFitting(const NameIndex& names, std::string_view name, const ProblemTest& fits) {
  auto match = names.find(name);
  std::erase_if(match.problems, std::not_fn(fits));
  return match;
}

FileClaim claimByPath(const Contender& file, const NameIndex& names, const ProblemTest& fits) {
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

std::string_view firstComment(const Contender& file) {
  const auto text = trimmed(file.text);
  const auto line = text.substr(0, text.find('\n'));
  return line.starts_with('#') && line.size() < 200 ? line : "";
}

std::vector<const Problem*> problemsOfFolder(const Contender& file, const NameIndex& names) {
  for (auto path = folderOf(file.path()); !path.empty(); path = folderOf(path)) {
    if (auto folder = names.find(withoutArchiveEnding(fileNameOf(path)));
        !folder.problems.empty()) {
      return std::move(folder.problems);
    }
  }
  return {};
}

/// One class, such as a `Node`, may belong to any program.
bool offersAllThatIsWanted(const Contender& file, const TeachersFiles& teachers) {
  NameSet wanted;
  for (const auto* model : teachers.models()) {
    if (areKin(file, *model)) {
      wanted.merge(teachers.wantedOf(*model));
    }
  }
  return !wanted.empty() && std::ranges::includes(file.outline.offers, wanted) &&
         isStartedByTeacher(teachers, {&file});
}

/// By the name of one of a problem's models, or else by what it defines.
FileClaim claimByTeachersFiles(const Contender& file, const KnownProblems& known) {
  FileClaim byName{.claim = Claim::PartOfName};
  FileClaim byContent{.claim = Claim::Context};
  for (const auto* problem : known.problems) {
    const auto& teachers = known.teachers.at(problem);
    // Such hints are too weak to take a file from the only problem that is being graded.
    const bool takesHints = known.loneProblem() == nullptr || known.loneProblem() == problem;
    if (teachers.expects(file) && (takesHints || !hasCommonName(file))) {
      byName.problems.push_back(problem);
    } else if (takesHints && offersAllThatIsWanted(file, teachers)) {
      byContent.problems.push_back(problem);
    }
  }
  return byName.problems.empty() ? byContent : byName;
}

}  // namespace

FileClaim claimOf(const Contender& file, const KnownProblems& known) {
  const auto& names = known.names;
  const auto& problems = known.problems;
  const auto suits = [&](const Problem* problem) { return file.suits(*problem); };
  // `calculator/Stack.java` is no answer to `stack`, if the calculator has such a file.
  if (auto home = problemsOfFolder(file, names);
      home.size() == 1 && suits(home.front()) && known.teachers.at(home.front()).knows(file)) {
    return {std::move(home), Claim::Context};
  }
  if (auto byPath = claimByPath(file, names, suits); !byPath.problems.empty()) {
    return byPath;
  }
  if (auto expected = claimByTeachersFiles(file, known); expected.problems.size() == 1) {
    return expected;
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

bool liesWithAnother(const Contender& file, const Problem& problem, const NameIndex& names) {
  const auto home = problemsOfFolder(file, names);
  return !home.empty() && std::ranges::count(home, &problem) == 0;
}

FileClaim labelOf(const Contender& file, const NameIndex& names) {
  return claimByPath(file, names, [](const Problem*) { return true; });
}

}  // namespace grader
