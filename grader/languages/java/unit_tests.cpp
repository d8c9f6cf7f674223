#include "grader/languages/java/unit_tests.hpp"

namespace grader {

const UnitTestSupport* javaUnitTests() {
  return nullptr;
}

}  // namespace grader
