#pragma once

#include <sstream>
#include <string>

#include "grader/store/results_json.hpp"

namespace grader::test {

inline std::string resultsJson(const Results& results) {
  std::ostringstream stream;
  writeResults(results, stream);
  return stream.str();
}

inline Results parseResults(const std::string& json, const std::string& fileName) {
  std::istringstream stream(json);
  return readResults(stream, fileName, Detail::Whole);
}

}  // namespace grader::test
