#include "grader/exchange/icpc/data.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

// The package aggregates scores up a tree; a suite is a list of groups, each all or nothing. A sum
// becomes one group for each term, and cases that must pass first are repeated in the groups that
// depend on them. A tree that cannot be put that way is refused.
namespace grader::icpc {
namespace {

namespace fs = std::filesystem;
using CaseGroups = std::vector<CaseGroup>;

constexpr const char* sampleFolder = "data/sample";
constexpr const char* secretFolder = "data/secret";

const yaml::Node* ownSetting(const Package& package, const std::string& path,
                             const std::string& key) {
  const auto files = package.files().contains(path + ".in")
                         ? std::vector{path + ".yaml"}
                         : std::vector{path + "/test_group.yaml", path + "/testdata.yaml"};
  for (const auto& file : files) {
    const auto* root = package.settings(file);
    if (const auto* value = root != nullptr ? root->find(key) : nullptr) {
      return value;
    }
  }
  return nullptr;
}

std::string textOr(const yaml::Node* node, const std::string& fallback) {
  return node != nullptr ? node->text() : fallback;
}

std::string groupName(const std::string& path) {
  return fs::path(path).lexically_relative("data");
}

void addPrerequisites(CaseGroups& groups, const std::vector<std::string>& cases) {
  for (auto& group : groups) {
    for (const auto& test : cases) {
      if (std::ranges::count(group.cases, test) == 0) {
        group.cases.push_back(test);
      }
    }
  }
}

double weightOf(const CaseGroups& groups) {
  return std::accumulate(groups.begin(), groups.end(), 0.0,
                         [](double sum, const CaseGroup& group) { return sum + group.weight; });
}

/// One group that needs all of `parts`, and earns the least of their weights or their sum.
CaseGroup joinedGroup(const std::string& folder, const CaseGroups& parts, bool takesLeast) {
  CaseGroups whole{{groupName(folder), takesLeast
                                           ? std::ranges::min(parts, {}, &CaseGroup::weight).weight
                                           : weightOf(parts)}};
  for (const auto& part : parts) {
    addPrerequisites(whole, part.cases);
  }
  return whole.front();
}

/// The cases and the folders of cases that lie directly in `folder`.
std::vector<std::string> childrenOf(const Package& package, const std::string& folder) {
  std::vector<std::string> children;
  for (const auto& name : namesIn(package.files(), folder)) {
    const auto path = fs::path(folder) / name;
    if (!casesUnder(package, path).empty()) {
      children.push_back(path);
    } else if (path.extension() == ".in") {
      children.push_back(fs::path(path).replace_extension());
    }
  }
  return children;
}

/// What the legacy format's default grader is told to do in one folder.
struct LegacyRule {
  std::string aggregation = "sum";
  bool forgives = false;  ///< A part that fails does not fail the whole.
  bool ignoresSample = false;
};

LegacyRule legacyRule(const Package& package, const std::string& folder) {
  const auto setting = [&](const char* key) { return inherited(package, folder, {key}); };
  if (textOr(setting("grading"), "default") != "default") {
    package.refuse(Message("{} is scored by a grader program", folder));
  }
  if (const auto* score = setting("reject_score"); score != nullptr && score->number() != 0) {
    package.refuse(Message("{} gives points for failed cases", folder));
  }
  LegacyRule rule;
  for (const auto& flag : argumentsIn(setting("grader_flags"))) {
    if (flag == "sum" || flag == "avg" || flag == "min" || flag == "max") {
      rule.aggregation = flag;
    }
    rule.forgives = rule.forgives || flag == "always_accept" || flag == "accept_if_any_accepted";
    rule.ignoresSample = rule.ignoresSample || flag == "ignore_sample";
  }
  if (rule.aggregation == "min") {
    rule.forgives = false;
  }
  return rule;
}

CaseGroups legacyGroups(const Package& package, const std::string& path) {
  if (package.files().contains(path + ".in")) {
    const auto* score = inherited(package, path, {"accept_score"});
    return {{groupName(path), score != nullptr ? score->number() : 1, {path}}};
  }
  const auto rule = legacyRule(package, path);
  const auto children = childrenOf(package, path);
  CaseGroups parts;
  for (const auto& child : children) {
    std::ranges::move(legacyGroups(package, child), std::back_inserter(parts));
  }
  if (children.size() == 1) {
    return parts;
  }
  const bool goesOn = textOr(inherited(package, path, {"on_reject"}), "break") == "continue";
  if (rule.aggregation == "max" || (rule.forgives ? !goesOn : parts.size() > children.size())) {
    package.refuse(Message("the score of {} is not a sum of all-or-nothing groups", path));
  }
  if (rule.aggregation == "avg") {
    for (auto& part : parts) {
      part.weight /= static_cast<double>(children.size());
    }
  }
  return rule.forgives ? parts : CaseGroups{joinedGroup(path, parts, rule.aggregation == "min")};
}

CaseGroups legacyScoring(const Package& package) {
  auto groups = legacyGroups(package, secretFolder);
  const auto rule = legacyRule(package, "data");
  const auto samples = casesUnder(package, sampleFolder);
  if (rule.ignoresSample || samples.empty()) {
    return groups;
  }
  if (rule.aggregation == "min") {
    package.refuse(Message("its score is the lesser of the samples' and the secret cases'"));
  }
  auto ofSamples = legacyGroups(package, sampleFolder);
  if (weightOf(ofSamples) > 0) {
    if (rule.aggregation != "sum") {
      package.refuse(Message("the score of data is not a sum of all-or-nothing groups"));
    }
    for (auto& group : ofSamples) {
      group.name += " (scored)";
      if (!rule.forgives) {
        group.cases = judgedCases(package);
      }
      groups.push_back(std::move(group));
    }
  }
  const bool goesOn = textOr(inherited(package, "data", {"on_reject"}), "break") == "continue";
  if (!(rule.forgives && goesOn) && !legacyRule(package, sampleFolder).forgives) {
    addPrerequisites(groups, samples);
  }
  return groups;
}

/// The drafts of 2025-09 keep the same settings under `scoring`, by other names.
const yaml::Node* scoreSetting(const Package& package, const std::string& folder,
                               const std::string& key, const std::string& draftKey) {
  const auto* draft = ownSetting(package, folder, "scoring");
  if (draft == nullptr) {
    return ownSetting(package, folder, key);
  }
  draft->allowKeys({"score", "aggregation", "require_pass"});
  return draft->find(draftKey);
}

/// A group counts as failed if one that it requires has failed, so requirements carry on.
std::vector<std::string> requiredCases(const Package& package, const std::string& folder) {
  std::vector<std::string> cases;
  for (const auto& name :
       argumentsIn(scoreSetting(package, folder, "require_pass", "require_pass"))) {
    const auto required = "data/" + name;
    if (required >= folder || (required != sampleFolder && !package.has(required))) {
      package.refuse(Message("{} requires '{}', which is not an earlier group", folder, name));
    }
    std::ranges::move(casesUnder(package, required), std::back_inserter(cases));
    std::ranges::move(requiredCases(package, required), std::back_inserter(cases));
  }
  return cases;
}

CaseGroups modernGroups(const Package& package, const std::string& folder) {
  const bool isRoot = folder == secretFolder;
  const auto aggregation = textOr(scoreSetting(package, folder, "score_aggregation", "aggregation"),
                                  isRoot ? "sum" : "pass-fail");
  const auto* maxScore = scoreSetting(package, folder, "max_score", "score");
  if (textOr(maxScore, isRoot ? "100" : "unbounded") == "unbounded") {
    package.refuse(Message("{} has no greatest score", folder));
  }
  const double weight = maxScore != nullptr ? maxScore->number() : 100;
  const auto cases = casesUnder(package, folder);
  const auto children = childrenOf(package, folder);
  const bool hasGroups = isRoot && std::ranges::any_of(children, [&](const std::string& child) {
                           return package.has(child + "/test_group.yaml") ||
                                  ownSetting(package, child, "scoring") != nullptr;
                         });
  CaseGroups groups;
  if (hasGroups && aggregation != "pass-fail") {
    for (const auto& child : children) {
      std::ranges::move(modernGroups(package, child), std::back_inserter(groups));
    }
    if (aggregation == "min" && groups.size() > children.size()) {
      package.refuse(Message("the score of {} is not a sum of all-or-nothing groups", folder));
    }
    groups = aggregation == "min" ? CaseGroups{joinedGroup(folder, groups, true)} : groups;
  } else if (aggregation == "sum") {
    if (maxScore != nullptr && maxScore->key() == "score") {
      package.refuse(
          Message("it is not clear whether the score of {} is each case's or all's", folder));
    }
    for (const auto& test : cases) {
      groups.push_back({groupName(test), weight / static_cast<double>(cases.size()), {test}});
    }
  } else {
    groups.push_back({groupName(folder), weight, cases});
  }
  addPrerequisites(groups, requiredCases(package, folder));
  return groups;
}

}  // namespace

std::vector<std::string> casesUnder(const Package& package, const std::string& folder) {
  std::vector<std::string> cases;
  const auto& files = package.files();
  for (auto file = files.lower_bound(folder + "/");
       file != files.end() && file->first.starts_with(folder + "/"); ++file) {
    if (file->first.ends_with(".in")) {
      cases.push_back(fs::path(file->first).replace_extension());
    }
  }
  return cases;
}

std::vector<std::string> judgedCases(const Package& package) {
  auto cases = casesUnder(package, sampleFolder);
  std::ranges::move(casesUnder(package, secretFolder), std::back_inserter(cases));
  return cases;
}

const yaml::Node* inherited(const Package& package, const std::string& path,
                            const std::vector<std::string>& keys) {
  for (fs::path place = path; !place.empty(); place = place.parent_path()) {
    for (const auto& key : keys) {
      if (const auto* value = ownSetting(package, place, key)) {
        return value;
      }
    }
  }
  return nullptr;
}

std::vector<CaseGroup> scoredGroups(const Package& package) {
  if (casesUnder(package, secretFolder).empty()) {
    package.refuse(
        Message("there are no cases in data/secret; if they are generated, do that first"));
  }
  if (!package.hasType("scoring")) {
    return {{"secret", 1, judgedCases(package)}};
  }
  // Packages of the drafts between the two versions may still score in the old way.
  const bool scoresTheOldWay =
      package.isLegacy() || inherited(package, secretFolder, {"grader_flags"}) != nullptr;
  return scoresTheOldWay ? legacyScoring(package) : modernGroups(package, secretFolder);
}

}  // namespace grader::icpc
