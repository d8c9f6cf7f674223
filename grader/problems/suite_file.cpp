#include "grader/problems/suite_file.hpp"

#include <fmt/core.h>

#include "grader/base/system/file.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/yaml/yaml.hpp"
#include "grader/kinds/table.hpp"
#include "grader/problems/suite_cache.hpp"

namespace grader {
namespace {

Group readGroup(const yaml::Node& node, const Problem& problem, const std::string& fileName) {
  refuseOtherKindsKeys(node, *problem.kind, &Kind::groupKeys);
  auto keys = problem.kind->groupKeys();
  keys.insert(keys.begin(), {"name", "visible", "weight"});
  node.allowKeys(keys);
  Group group{.name = node.at("name").text(), .file = fileName, .line = node.line()};
  if (const auto* visible = node.find("visible")) {
    group.visible = visible->flag();
  }
  if (const auto* weight = node.find("weight")) {
    group.weight = weight->number();
  }
  group.cases = problem.kind->readCases(node, problem);
  return group;
}

}  // namespace

Suite parseSuite(std::string_view bytes, const std::string& fileName, const Problem& problem) {
  const auto document = yaml::parse(bytes, fileName);
  const auto& root = document.root;
  root.allowKeys({"seed", "groups"});
  Suite suite;
  if (const auto* seed = root.find("seed")) {
    suite.seed = seed->wholeNumber();
  }
  if (const auto* groups = root.find("groups")) {
    for (const auto& group : groups->items()) {
      suite.groups.push_back(readGroup(group, problem, fileName));
    }
  }
  return suite;
}

std::string groupsText(const std::vector<Group>& groups, const Kind& kind, CaseWriter writer) {
  std::string text = "groups:\n";
  for (const auto& group : groups) {
    text += fmt::format("  - name: {}\n{}    weight: {}\n", yaml::quoted(group.name),
                        group.visible ? "    visible: true\n" : "", group.weight);
    for (const auto& line : kind.writeCases(group, writer)) {
      text += "    " + line + "\n";
    }
  }
  return text;
}

std::string suiteText(const Suite& suite, const Kind& kind) {
  return fmt::format(
      "# Written by `grader generate`, which will overwrite it. Your own cases go in "
      "tests.yaml.\nseed: {}\n{}",
      suite.seed.value_or(1), groupsText(suite.groups, kind, CaseWriter()));
}

Suite loadSuite(const Problem& problem, std::string_view fileName) {
  const auto path = problem.folder / fileName;
  if (!exists(symlink_status(path))) {
    return {};
  }
  const auto bytes = readFile(path);
  const auto parse = [&] { return parseSuite(bytes, path, problem); };
  // One that names other files can change while it stays the same.
  const bool isWorthKeeping =
      bytes.size() > kibibytes(16).count && !contains(bytes, "file") && !contains(bytes, "folder");
  return isWorthKeeping ? rememberedSuite(problem, path, bytes, parse) : parse();
}

std::uint64_t recordedSeed(const Problem& problem) {
  // By line, not as YAML: a damaged file is just the one that needs generating again.
  const auto path = problem.folder / generatedSuiteFile;
  const auto text = exists(path) ? readFile(path) : "";
  for (const auto line : lines(text)) {
    if (line.starts_with("seed:")) {
      return parseNumber<std::uint64_t>(trimmed(line.substr(5))).value_or(1);
    }
  }
  return 1;
}

}  // namespace grader
