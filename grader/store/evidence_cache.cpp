#include "grader/store/evidence_cache.hpp"

#include "grader/store/digests.hpp"
#include "grader/store/results_json.hpp"

namespace grader {

EvidenceCache::EvidenceCache(const std::filesystem::path& file, Course& course,
                             const CheckedSuites& suites, bool afresh)
    : file_(file),
      sandbox_(course.toolchain().sandbox()),
      afresh_(afresh),
      languages_(digestOfLanguages(course)) {
  for (const auto& suite : suites) {
    suites_[suite.get()] = digestOf(*suite, course);
  }
}

std::string EvidenceCache::keyOf(const CheckedSuite& suite, const Solution& solution) {
  Digest digest;
  digest.add(buildDigest()).add(suites_.at(&suite));
  if (solution.language != nullptr || suite.problem().checker) {
    digest.add(languages_).add(nameOf(sandbox_.isolation()));
  }
  addSolution(digest, solution);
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
