#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "grader/model/solution.hpp"
#include "grader/problems/checked_suite.hpp"
#include "grader/run/course.hpp"
#include "grader/store/cache_file.hpp"

namespace grader {

/// Keeps each solution's evidence as it is finished, so that an interrupted run resumes and a
/// regrade runs only what has changed.
class EvidenceCache : public EvidenceMemory {
 public:
  /// With `afresh`, what was kept before is replaced and not used.
  EvidenceCache(const std::filesystem::path& file, Course& course, const CheckedSuites& suites,
                bool afresh);

  std::string keyOf(const CheckedSuite& suite, const Solution& solution) override;
  std::optional<Evidence> recall(const std::string& key) override;
  void remember(const std::string& key, const Evidence& evidence) override;

 private:
  CacheFile file_;
  sandbox::Sandbox& sandbox_;
  bool afresh_;
  std::map<const CheckedSuite*, std::string> suites_;
  std::string languages_;
};

}  // namespace grader
