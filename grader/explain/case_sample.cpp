#include "grader/explain/case_sample.hpp"

#include <algorithm>

namespace grader {

std::vector<const Case*> casesOf(const CheckedSuite& suite) {
  std::vector<const Case*> cases;
  for (const auto& group : suite.groups()) {
    for (const auto& test : group.cases) {
      cases.push_back(&test);
    }
  }
  return cases;
}

std::vector<const Case*> sampleAfter(const Case& failing, const CheckedSuite& suite,
                                     std::size_t most) {
  const auto all = casesOf(suite);
  const auto count = std::min(most, all.size());
  std::vector<const Case*> sample{&failing};
  for (std::size_t i = 0; i < count; ++i) {
    sample.push_back(all[i * all.size() / count]);
  }
  return sample;
}

}  // namespace grader
