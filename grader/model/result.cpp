#include "grader/model/result.hpp"

#include "grader/base/system/digest.hpp"

namespace grader {

std::string digestOfWork(const Grade& grade) {
  constexpr std::size_t enough = 16;
  Digest digest;
  for (const auto& source : grade.evidence.sources) {
    digest.add(source.text);
  }
  return digest.hex().substr(0, enough);
}

}  // namespace grader
