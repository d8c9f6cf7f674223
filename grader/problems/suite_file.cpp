#include "grader/problems/suite_file.hpp"

#include <fmt/core.h>

#include "grader/base/system/file.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/base/yaml/yaml.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/problems/problem_file.hpp"
#include "grader/problems/suite_cache.hpp"

namespace grader {
namespace {

/// The text under `key`, or in the file that `key`_file names, in its normal spelling.
std::optional<std::string> readText(const yaml::Node& test, const std::string& key,
                                    const Problem& problem, const auto& normalise) {
  const auto* text = test.find(key);
  const auto* file = test.find(key + "_file");
  if (file == nullptr) {
    return text == nullptr ? std::nullopt
                           : std::optional(text->within([&] { return normalise(text->data()); }));
  }
  if (text != nullptr) {
    file->fail(Message("expected '{}' or '{}', not both", key, file->key()));
  }
  auto bytes = readFile(problem.folder / readOwnFile(*file, problem.folder));
  // Other bytes may be meant as they are.
  if (bytes.starts_with("\xEF\xBB\xBF") || bytes.starts_with("\xFF\xFE") ||
      bytes.starts_with("\xFE\xFF")) {
    bytes = decodeText(bytes);
  }
  return file->within([&] { return normalise(bytes); });
}

Case readCase(const yaml::Node& node, const Problem& problem) {
  static const std::vector<std::string> keys{"input", "expect", "input_file", "expect_file"};
  node.allowKeys(keys);
  auto input = readText(node, "input", problem,
                        [&](std::string_view text) { return problem.kind->normalInput(text); });
  if (!input) {
    node.fail(Message("the key '{}' is missing", "input"));
  }
  auto expect = readText(node, "expect", problem, [&](std::string_view text) {
    return problem.kind->normalAnswer(*input, text);
  });
  return {std::move(*input),
          expect ? problem.kind->checksFor(std::move(*expect)) : std::vector<Check>(), node.line()};
}

Group readGroup(const yaml::Node& node, const Problem& problem, const std::string& fileName) {
  node.allowKeys({"name", "visible", "weight", "cases"});
  Group group{.name = node.at("name").text(), .file = fileName, .line = node.line()};
  if (const auto* visible = node.find("visible")) {
    group.visible = visible->flag();
  }
  if (const auto* weight = node.find("weight")) {
    group.weight = weight->number();
  }
  const auto& cases = node.at("cases");
  for (const auto& test : cases.items()) {
    group.cases.push_back(readCase(test, problem));
  }
  if (group.cases.empty()) {
    cases.fail(Message("expected at least one case: an empty group would give its points away"));
  }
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

std::string suiteText(const Suite& suite) {
  constexpr const char* firstLine =
      "# Written by `grader generate`, which will overwrite it. Your own cases go in tests.yaml.\n";
  auto text = fmt::format("{}seed: {}\ngroups:\n", firstLine, suite.seed.value_or(1));
  for (const auto& group : suite.groups) {
    text += fmt::format("  - name: {}\n{}    weight: {}\n    cases:\n", yaml::quoted(group.name),
                        group.visible ? "    visible: true\n" : "", group.weight);
    for (const auto& test : group.cases) {
      text += fmt::format("      - {{input: {}, expect: {}}}\n", yaml::quoted(test.input),
                          yaml::quoted(test.expected()));
    }
  }
  return text;
}

Suite loadSuite(const Problem& problem, std::string_view fileName) {
  const auto path = problem.folder / fileName;
  if (!exists(symlink_status(path))) {
    return {};
  }
  const auto bytes = readFile(path);
  const auto parse = [&] { return parseSuite(bytes, path, problem); };
  // One that names other files can change while it stays the same.
  const bool isWorthKeeping = bytes.size() > kibibytes(16).count && !contains(bytes, "_file");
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
