#include "grader/store/evidence_cache.hpp"

#include "grader/base/system/digest.hpp"
#include "grader/store/digests.hpp"
#include "grader/store/packed_grade.hpp"

namespace grader {

GradeCache::GradeCache(const std::filesystem::path& file, Course& course,
                       const CheckedSuites& suites, bool afresh)
    : file_(file), sandbox_(course.toolchain().sandbox()), afresh_(afresh) {
  for (const auto& suite : suites) {
    suites_[suite.get()] = digestOf(*suite);
  }
  for (const auto& language : course.languages()) {
    languages_[&language] = digestOf(language);
  }
}

std::string GradeCache::keyOf(const CheckedSuite& suite, const Solution& solution,
                              std::string_view mode) {
  Digest digest;
  digest.add(buildDigest()).add(suites_.at(&suite)).add(mode);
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

std::optional<Grade> GradeCache::recall(const std::string& key) {
  const auto bytes = afresh_ ? std::nullopt : file_.find(key);
  return bytes ? std::optional(unpackGrade(*bytes)) : std::nullopt;
}

void GradeCache::remember(const std::string& key, const Grade& grade) {
  file_.keep(key, packGrade(grade));
}

}  // namespace grader
