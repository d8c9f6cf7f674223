#include "grader/languages/python/unit_tests.hpp"

namespace grader {

const UnitTestSupport* pythonUnitTests() {
  return nullptr;
}

}  // namespace grader
