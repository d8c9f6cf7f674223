#include "grader/problems/catalog.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include "grader/base/system/file.hpp"
#include "grader/base/text/diagnostic.hpp"
#include "grader/base/text/spelling.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader {
namespace {

/// A folder with cases but no `problem.yaml` is a mistake to report, not a folder to skip.
bool holdsProblem(const std::filesystem::path& folder) {
  return !folder.filename().string().starts_with('.') &&
         std::ranges::any_of(std::array{"problem.yaml", "problem.yml", "tests.yaml"},
                             [&](const char* name) { return exists(folder / name); });
}

std::string resolve(const std::string& name, const std::vector<Problem>& problems,
                    const std::vector<std::string>& ids) {
  if (std::ranges::count(ids, name) > 0) {
    return name;
  }
  for (const auto& problem : problems) {
    for (const auto& known : problem.names()) {
      if (upperCased(known) == upperCased(name)) {
        return problem.id;
      }
    }
  }
  throw InputError(unknownWord("problem", name, ids));
}

}  // namespace

std::vector<const Problem*> Catalog::all() const {
  std::vector<const Problem*> all;
  for (const auto* problems : {&chosen, &others}) {
    for (const auto& problem : *problems) {
      all.push_back(&problem);
    }
  }
  return all;
}

Catalog loadCatalog(const std::filesystem::path& folder, const std::vector<std::string>& wanted,
                    const Builtins& builtins) {
  std::vector<Problem> problems;
  std::vector<std::string> ids;
  for (const auto& entry : listFolder(folder)) {
    if (!entry.is_directory() || !holdsProblem(entry.path())) {
      continue;
    }
    ids.push_back(entry.path().filename());
    try {
      problems.push_back(loadProblem(entry.path(), builtins));
    } catch (const InputError&) {
      if (wanted.empty() || std::ranges::count(wanted, ids.back()) > 0) {
        throw;
      }
    }
  }
  if (ids.empty()) {
    throw InputError(Message("holds no problems: each is a folder with a problem.yaml"), {folder});
  }
  std::ranges::stable_sort(problems, {}, [](const Problem& problem) {
    return problem.number.value_or(std::numeric_limits<std::uint64_t>::max());
  });

  std::set<std::string> chosenIds;
  for (const auto& name : wanted) {
    chosenIds.insert(resolve(name, problems, ids));
  }
  Catalog catalog;
  for (auto& problem : problems) {
    const bool chosen = wanted.empty() || chosenIds.contains(problem.id);
    if (chosen) {
      problem.texts = loadTexts(problem.folder);
    }
    (chosen ? catalog.chosen : catalog.others).push_back(std::move(problem));
  }
  return catalog;
}

}  // namespace grader
