#include "grader/problems/problem_file.hpp"

#include <algorithm>

#include "grader/base/system/file.hpp"
#include "grader/base/text/pattern.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/base/yaml/yaml.hpp"
#include "grader/kinds/case_file.hpp"
#include "grader/kinds/table.hpp"
#include "grader/problems/coursework_keys.hpp"
#include "grader/problems/inputs/description_keys.hpp"
#include "grader/problems/quantities.hpp"

namespace grader {
namespace {

Comparison readComparison(const yaml::Node& node) {
  if (node.isText()) {
    if (node.text() == "ignore-case") {
      return {.ignoreCase = true};
    }
    return {node.choice<Comparison::Mode>("comparison")};
  }
  node.allowKeys(
      {"mode", "ignore_case", "tolerance", "absolute_tolerance", "relative_tolerance", "extract"});
  Comparison how;
  if (const auto* mode = node.find("mode")) {
    how.mode = mode->choice<Comparison::Mode>("mode");
  }
  if (const auto* ignoreCase = node.find("ignore_case")) {
    how.ignoreCase = ignoreCase->flag();
  }
  if (const auto* both = node.find("tolerance")) {
    how.absoluteTolerance = how.relativeTolerance = both->number();
  }
  if (const auto* absolute = node.find("absolute_tolerance")) {
    how.absoluteTolerance = absolute->number();
  }
  if (const auto* relative = node.find("relative_tolerance")) {
    how.relativeTolerance = relative->number();
  }
  if (how.mode == Comparison::Mode::ByteForByte && (how.ignoreCase || how.hasTolerance())) {
    node.fail(Message("bytes are compared as they are; use the mode 'exact' for this"));
  }
  if (const auto* extract = node.find("extract")) {
    how.extract =
        extract->within([&] { return std::make_shared<Pattern>(extract->data(), how.ignoreCase); });
  }
  return how;
}

CheckerFile readChecker(const yaml::Node& node, const std::filesystem::path& folder) {
  if (node.isText()) {
    return {readOwnFile(node, folder)};
  }
  node.allowKeys({"file", "convention", "arguments"});
  CheckerFile checker{readOwnFile(node.at("file"), folder)};
  if (const auto* convention = node.find("convention")) {
    checker.convention = convention->choice<Convention>("convention");
  }
  if (const auto* arguments = node.find("arguments")) {
    checker.arguments = arguments->texts();
  }
  return checker;
}

/// Below this Java and Python cannot start, and their users would take the blame.
constexpr Bytes minMemory = mebibytes(16);
constexpr Bytes maxMemory = mebibytes(65'536);
constexpr Duration minTime{10};
constexpr Duration maxTime{3'600'000};
constexpr Bytes maxOutput = mebibytes(1024);

template <typename Quantity>
Quantity between(Quantity low, Quantity high, Quantity value, const yaml::Node& node) {
  if (value < low || value > high) {
    node.fail(Message("expected a limit from {} to {}", toText(low), toText(high)));
  }
  return value;
}

Limits readLimits(const yaml::Node& node) {
  node.allowKeys({"time", "memory", "output", "steps"});
  Limits limits;
  if (const auto* time = node.find("time")) {
    limits.time = between(minTime, maxTime, readDuration(*time), *time);
  }
  if (const auto* memory = node.find("memory")) {
    limits.memory = between(minMemory, maxMemory, readSize(*memory), *memory);
  }
  if (const auto* output = node.find("output")) {
    limits.output = between(Bytes{1}, maxOutput, readSize(*output), *output);
  }
  if (const auto* steps = node.find("steps")) {
    limits.steps = steps->wholeNumber();
    if (limits.steps == 0) {
      steps->fail(Message("expected at least one step"));
    }
  }
  return limits;
}

constexpr std::string_view builtinPrefix = "builtin:";

bool namesBuiltin(const yaml::Node& node) {
  return node.isText() && node.text().starts_with(builtinPrefix);
}

void readReference(const yaml::Node& node, const Builtins& builtins, Problem& problem) {
  if (!namesBuiltin(node)) {
    problem.referenceFile = readOwnFile(node, problem.folder);
    return;
  }
  const auto name = node.text().substr(builtinPrefix.size());
  const auto found = builtins.find(name);
  if (found == builtins.end()) {
    node.fail(unknownWord("reference", name, builtins, &Builtins::value_type::first));
  }
  problem.builtin = found->second;
}

std::vector<std::string> problemKeys() {
  std::vector<std::string> keys{"title",   "kind",      "points", "number",
                                "aliases", "reference", "limits", "rank"};
  for (const auto& kind : allKinds()) {
    for (const auto& key : kind->ownKeys()) {
      if (std::ranges::count(keys, key) == 0) {
        keys.push_back(key);
      }
    }
  }
  keys.insert(keys.end(), {"inputs", "generate", "languages", "compare", "checker", "validator",
                           "generator", "mutate", "rubric"});
  return keys;
}

std::shared_ptr<Kind> readKind(const yaml::Node& root) {
  auto chosen = allKinds()[root.at("kind").indexAmong(kindNames(), "kind")];
  refuseOtherKindsKeys(root, *chosen, &Kind::ownKeys);
  return chosen;
}

/// The reference must be known.
void readJudging(const yaml::Node& root, Problem& problem) {
  if (root.find("checker") != nullptr && !problem.builtinOnlyJudges) {
    root.refuseKey("compare", "the checker decides");
  }
  if (problem.builtin != nullptr) {
    root.refuseKey("validator", "a built-in reference has its own");
  }
  if (const auto* compare = root.find("compare")) {
    problem.comparison = readComparison(*compare);
  }
  if (const auto* checker = root.find("checker");
      checker != nullptr && !problem.builtinOnlyJudges) {
    problem.checker = readChecker(*checker, problem.folder);
  }
  if (const auto* validator = root.find("validator")) {
    problem.validatorFile = readOwnFile(*validator, problem.folder);
  }
  if (const auto* generator = root.find("generator")) {
    problem.generatorFile = readOwnFile(*generator, problem.folder);
  }
  if (const auto* mutate = root.find("mutate")) {
    const bool isAlwaysMutated = problem.kind->mutantTester() != nullptr;
    if (!mutate->flag() && isAlwaysMutated) {
      mutate->fail(Message("machines are always mutated"));
    }
    problem.mutate = mutate->flag() && !isAlwaysMutated;
  }
}

}  // namespace

Problem loadProblem(const std::filesystem::path& folder, const Builtins& builtins) {
  const auto document = yaml::load(folder / "problem.yaml");
  const auto& root = document.root;
  root.allowKeys(problemKeys());
  Problem problem{.id = folder.filename(), .folder = folder};
  problem.title = root.at("title").text();
  const auto kind = readKind(root);
  problem.kind = kind;
  problem.points = root.at("points").number();
  if (const auto* number = root.find("number")) {
    problem.number = number->wholeNumber();
  }
  if (const auto* aliases = root.find("aliases")) {
    problem.aliases = aliases->texts();
  }
  if (const auto* limits = root.find("limits")) {
    problem.limits = readLimits(*limits);
  }
  if (const auto* rank = root.find("rank")) {
    if (rank->text() != "bytes") {
      rank->fail(unknownWord("ranking", rank->text(), {"bytes"}));
    }
    problem.rankByBytes = true;
  }
  if (const auto* reference = root.find("reference")) {
    readReference(*reference, builtins, problem);
  }
  if (const auto* languages = root.find("languages")) {
    problem.languages = languages->texts();
    for (const auto& name : problem.languages) {
      problem.languagePlaces.emplace(name, languages->place());
    }
  }
  if (const auto* checker = root.find("checker"); checker != nullptr && namesBuiltin(*checker)) {
    if (root.find("reference") != nullptr) {
      checker->fail(Message("a built-in checker is for a problem with no 'reference'"));
    }
    readReference(*checker, builtins, problem);
    problem.builtinOnlyJudges = true;
  }
  readJudging(root, problem);
  kind->readKeys(root, problem);
  readCoursework(root, problem);
  problem.inputs = readInputDescription(root);
  if (problem.inputs && root.find("reference") == nullptr) {
    root.fail(Message("described inputs need a 'reference' to answer them"));
  }

  return problem;
}

std::map<std::string, ProblemTexts> loadTexts(const std::filesystem::path& folder) {
  std::map<std::string, ProblemTexts> texts;
  for (const auto& entry : listFolder(folder)) {
    const auto stem = entry.path().stem();
    const auto language = stem.has_extension() ? stem.extension().string().substr(1) : "en";
    if (stem.stem() == "statement" && entry.path().extension() == ".md") {
      texts[language].statement = withUnixLineEnds(decodeText(readFile(entry.path())));
    } else if (stem.stem() == "translations" && entry.path().extension() == ".yaml") {
      const auto document = yaml::load(entry.path());
      for (const auto& member : document.root.members()) {
        texts[language].translations[member.key()] = member.text();
      }
    }
  }
  return texts;
}

}  // namespace grader
