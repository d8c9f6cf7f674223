#include "grader/collect/samples.hpp"

#include "grader/base/system/file.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/collect/downloads/tree.hpp"
#include "grader/collect/matching/matcher.hpp"

namespace grader {
namespace {

std::string hintIn(const SourceFile& file, std::string_view label) {
  const auto text = withUnixLineEnds(decodeText(file.bytes));
  const auto all = lines(text);
  for (auto line : std::span(all).first(std::min<std::size_t>(all.size(), 5))) {
    line.remove_prefix(std::min(line.find_first_not_of("#/*-; \t"), line.size()));
    if (line.starts_with(label)) {
      line = trimmed(line.substr(label.size()));
      return std::string(trimmed(line.substr(0, line.rfind("*/"))));
    }
  }
  return {};
}

/// A folder's files lie at the top, unless `keepsFolder` says that its name matters.
HandIn handInOf(const std::vector<std::filesystem::path>& paths,
                const std::function<bool(const std::string& name)>& keepsFolder) {
  HandIn handIn;
  Collector collector(handIn);
  for (const auto& path : paths) {
    if (!exists(path)) {
      throw InputError(Message("there is no such file"), {path});
    }
    const auto real = canonical(path);
    auto name = (is_directory(path) ? real : path).filename().string();
    if (is_directory(path) && !keepsFolder(name)) {
      name.clear();
    }
    // Boxes keep hidden names for their own files.
    name.insert(0, name.starts_with('.') ? "_" : "");
    collector.allOrNothing(path.native(), [&] {
      folderTree(real.parent_path())->addTo({real.filename(), is_directory(real)}, name, collector);
    });
  }
  return handIn;
}

/// One with a solution, or with the reason why it counts as missing.
Submission settled(Submission submission, Diagnostic otherwise) {
  if (submission.entries.empty() && submission.absences.empty()) {
    throw InputError(std::move(otherwise));
  }
  for (const auto& [id, entry] : submission.entries) {
    if (const auto* doubt = std::get_if<Diagnostic>(&entry)) {
      throw InputError(*doubt);
    }
  }
  return submission;
}

Submission readNamed(const Problem& problem, const std::vector<std::filesystem::path>& paths,
                     const std::vector<Language>& languages, Author author) {
  const auto handIn = handInOf(paths, [](const std::string&) { return false; });
  const Catalog catalog{.chosen = {problem}};
  return settled(Matcher(catalog, languages).matchAll(handIn, author),
                 {Message("holds no source file"), {paths.front()}});
}

}  // namespace

Solution readSolution(const Problem& problem, const std::vector<std::filesystem::path>& paths,
                      const std::vector<Language>& languages) {
  auto submission = readNamed(problem, paths, languages, Author::Teacher);
  if (submission.entries.empty()) {
    throw InputError(submission.absences.begin()->second.message, {paths.front()});
  }
  return std::get<Solution>(std::move(submission.entries.begin()->second));
}

Submission readAnswer(const Catalog& catalog, const std::vector<std::filesystem::path>& paths,
                      const std::vector<Language>& languages) {
  const auto& problem = catalog.chosen.front();
  if (!is_directory(paths.front()) && !hasArchiveName(paths.front().native())) {
    return readNamed(problem, paths, languages, Author::Student);
  }
  const NameIndex names({&problem});
  // A folder called `7` may be a student's.
  const auto handIn = handInOf(paths, [&](const std::string& name) {
    return names.find(name).whole && !parseNumber<unsigned>(name);
  });
  return settled(Matcher(catalog, languages).match(handIn),
                 {Message("holds no answer to {}", problem.id), {paths.front()}});
}

std::vector<Sample> readSamples(const Problem& problem, std::string_view category,
                                const std::vector<Language>& languages) {
  const auto folder = problem.folder / "solutions" / category;
  std::vector<Sample> samples;
  if (!is_directory(folder)) {
    return samples;
  }
  for (const auto& entry : listFolder(folder)) {
    const auto name = entry.path().filename().string();
    const bool isIgnored =
        entry.is_directory() ? isClutterFolder(name) || isToolsFolder(name) : isClutter(name);
    if (!isIgnored && extensionOf(name) != ".md") {
      auto solution = readSolution(problem, {entry.path()}, languages);
      std::string hint;
      for (const auto& file : solution.files) {
        hint = hint.empty() ? hintIn(file, "hint:") : hint;
      }
      samples.push_back({name, std::move(solution), std::move(hint)});
    }
  }
  return samples;
}

}  // namespace grader
