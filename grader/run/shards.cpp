#include "grader/run/shards.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "grader/base/system/digest.hpp"
#include "grader/base/text/recognition.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/run/hardest_cases.hpp"
#include "grader/run/missed_cases.hpp"

namespace grader {
namespace {

constexpr std::size_t maxShards = 100'000;

std::string labelOf(const Shard& shard) {
  return fmt::format("{}/{}", shard.number, shard.count);
}

/// What a shared digest is of.
Message subjectOfDigest(const std::string& name) {
  return recognised(name, "problem {}").value_or(Message(name));
}

std::vector<Message> differences(const Shard& one, const Shard& other) {
  std::vector<Message> names;
  for (const auto* sharedDigests : {&one.sharedDigests, &other.sharedDigests}) {
    for (const auto& [name, digest] : *sharedDigests) {
      const bool same = one.sharedDigests.contains(name) && other.sharedDigests.contains(name) &&
                        one.sharedDigests.at(name) == other.sharedDigests.at(name);
      if (!same && std::ranges::count(names, subjectOfDigest(name)) == 0) {
        names.push_back(subjectOfDigest(name));
      }
    }
  }
  if (one.count != other.count) {
    names.push_back(Message("the number of shards"));
  }
  return names;
}

/// Throws unless they are all the shards of one run, once each.
std::vector<Results> inOrder(std::vector<ShardResults> shards) {
  std::map<std::size_t, ShardResults*> byNumber;
  for (auto& one : shards) {
    const auto& [source, results] = one;
    if (!results.shard || results.shard->count > maxShards) {
      throw InputError(Message("is not a shard: it was graded without --shard"), {source});
    }
    const auto& shard = *results.shard;
    if (const auto names = differences(shards[0].results.shard.value(), shard); !names.empty()) {
      throw InputError(Message("shard {} does not belong with {}: they differ in {}",
                               labelOf(shard), shards[0].source, inTurn(names)),
                       {source});
    }
    if (const auto [first, isNew] = byNumber.emplace(shard.number, &one); !isNew) {
      throw InputError(Message("shard {} is given twice: {} and {}", labelOf(shard),
                               first->second->source, source));
    }
  }
  std::vector<std::string> missing;
  for (Shard shard{1, shards[0].results.shard.value().count}; shard.number <= shard.count;
       ++shard.number) {
    if (!byNumber.contains(shard.number)) {
      missing.push_back(labelOf(shard));
    }
  }
  if (!missing.empty()) {
    throw InputError(Message("missing shards: {}", joined(missing)));
  }
  std::vector<Results> ordered;
  ordered.reserve(byNumber.size());
  for (const auto& [number, one] : byNumber) {
    ordered.push_back(std::move(one->results));
  }
  return ordered;
}

std::vector<HardCase> hardestOf(const std::vector<Results>& shards, std::size_t problem) {
  std::map<std::size_t, HardCase> byIndex;
  for (const auto& shard : shards) {
    for (const auto& hard : shard.problems.at(problem).hardestCases) {
      if (const auto [entry, isNew] = byIndex.emplace(hard.index, hard); !isNew) {
        entry->second.failures += hard.failures;
      }
    }
  }
  std::vector<HardCase> cases;
  cases.reserve(byIndex.size());
  for (auto& [index, hard] : byIndex) {
    cases.push_back(std::move(hard));
  }
  keepHardest(cases);
  return cases;
}

std::vector<CaseToAdd> casesToAddOf(const std::vector<Results>& shards, std::size_t problem) {
  std::vector<CaseToAdd> cases;
  for (const auto& shard : shards) {
    for (const auto& found : shard.problems.at(problem).casesToAdd) {
      addCaseToAdd(cases, found);
    }
  }
  return cases;
}

/// Every shard sees the class's own troubles, and only its own students'.
void addNew(std::vector<Diagnostic>& all, const std::vector<Diagnostic>& more) {
  for (const auto& warning : more) {
    if (std::ranges::count(all, describe(warning), describe) == 0) {
      all.push_back(warning);
    }
  }
}

}  // namespace

Shard parseShard(std::string_view text) {
  const auto slash = text.find('/');
  const auto number = parseNumber<std::size_t>(text.substr(0, slash));
  const auto count = parseNumber<std::size_t>(text.substr(slash + 1));
  if (slash == std::string_view::npos || !number || !count || *number < 1 || *number > *count ||
      *count > maxShards) {
    throw InputError(Message("--shard takes K/N, with K from 1 to N, not '{}'", text));
  }
  return {*number, *count};
}

bool belongsTo(const Shard& shard, std::string_view studentId) {
  const auto hash = std::stoull(Digest().add(studentId).hex().substr(0, 15), nullptr, 16);
  return hash % shard.count + 1 == shard.number;
}

Results joinShards(std::vector<ShardResults> shards) {
  auto parts = inOrder(std::move(shards));
  const auto& first = parts.front();
  Results merged{.presentation = first.presentation,
                 .scoring = first.scoring,
                 .problems = first.problems,
                 .unmatched = first.unmatched};
  for (auto& results : parts) {
    std::ranges::move(results.students, std::back_inserter(merged.students));
    addNew(merged.warnings, results.warnings);
    if (!contains(merged.sandbox, results.sandbox)) {
      merged.sandbox += (merged.sandbox.empty() ? "" : ", ") + results.sandbox;
    }
  }
  std::ranges::sort(merged.students, {}, &StudentResult::id);
  for (std::size_t i = 0; i < merged.problems.size(); ++i) {
    merged.problems[i].hardestCases = hardestOf(parts, i);
    merged.problems[i].casesToAdd = casesToAddOf(parts, i);
  }
  return merged;
}

}  // namespace grader
