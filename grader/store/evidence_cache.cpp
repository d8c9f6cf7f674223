#include "grader/store/evidence_cache.hpp"

#include "grader/base/system/digest.hpp"
#include "grader/store/digests.hpp"
#include "grader/store/results_json.hpp"

namespace grader {

EvidenceCache::EvidenceCache(const std::filesystem::path& file, Course& course,
                             const CheckedSuites& suites, bool afresh)
    : file_(file), sandbox_(course.toolchain().sandbox()), afresh_(afresh) {
  for (const auto& suite : suites) {
    suites_[suite.get()] = digestOf(*suite);
  }
  for (const auto& language : course.languages()) {
    languages_[&language] = digestOf(language);
  }
}

std::string EvidenceCache::keyOf(const CheckedSuite& suite, const Solution& solution) {
  Digest digest;
  digest.add(buildDigest()).add(suites_.at(&suite));
  if (solution.language != nullptr) {
    digest.add(languages_.at(solution.language)).add(nameOf(sandbox_.isolation()));
  }
  for (const auto& [name, value] : solution.options) {
    digest.add(name).add(value);
  }
  for (const auto& [name, bytes] : solution.files) {
    digest.add(name).add(bytes);
  }
  return digest.hex();
}

std::optional<Evidence> EvidenceCache::recall(const std::string& key) {
  const auto bytes = afresh_ ? std::nullopt : file_.find(key);
  return bytes ? std::optional(parseEvidence(*bytes)) : std::nullopt;
}

void EvidenceCache::remember(const std::string& key, const Evidence& evidence) {
  file_.keep(key, evidenceBytes(evidence));
}

}  // namespace grader
