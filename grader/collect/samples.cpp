#include "grader/collect/samples.hpp"

#include "grader/base/system/file.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/collect/downloads/tree.hpp"
#include "grader/collect/matching/matcher.hpp"

namespace grader {
namespace {

std::string hintIn(const Solution& solution, std::string_view label) {
  const auto text = withUnixLineEnds(decodeText(solution.files.front().bytes));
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

}  // namespace

Solution readSolution(const Problem& problem, const std::vector<std::filesystem::path>& paths,
                      const std::vector<Language>& languages) {
  HandIn handIn;
  Collector collector(handIn);
  for (const auto& path : paths) {
    if (!exists(path)) {
      throw InputError(Message("there is no such file"), {path});
    }
    // Boxes keep hidden names for their own files.
    auto name = is_directory(path) ? "" : path.filename().string();
    name.insert(0, name.starts_with('.') ? "_" : "");
    const auto real = canonical(path);
    collector.allOrNothing(path.native(), [&] {
      folderTree(real.parent_path())->addTo({real.filename(), is_directory(real)}, name, collector);
    });
  }
  const Catalog catalog{.chosen = {problem}};
  auto submission = Matcher(catalog, languages).matchAll(handIn);
  if (submission.entries.empty()) {
    throw InputError(Message("holds no source file"), {paths.front()});
  }
  auto& entry = submission.entries.begin()->second;
  if (const auto* doubt = std::get_if<Diagnostic>(&entry)) {
    throw InputError(*doubt);
  }
  return std::get<Solution>(std::move(entry));
}

std::vector<Sample> readSamples(const Problem& problem, std::string_view category,
                                const std::vector<Language>& languages) {
  const auto folder = problem.folder / "solutions" / category;
  std::vector<Sample> samples;
  if (!is_directory(folder)) {
    return samples;
  }
  for (const auto& entry : listFolder(folder)) {
    if (!isClutter(entry.path().filename().native()) && extensionOf(entry.path()) != ".md") {
      auto solution = readSolution(problem, {entry.path()}, languages);
      auto hint = hintIn(solution, "hint:");
      samples.push_back({entry.path().filename(), std::move(solution), std::move(hint)});
    }
  }
  return samples;
}

}  // namespace grader
