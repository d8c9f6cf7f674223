#include "grader/languages/native/unit_tests.hpp"

namespace grader {

const UnitTestSupport* nativeUnitTests(const Dialect& /*dialect*/) {
  return nullptr;
}

}  // namespace grader
