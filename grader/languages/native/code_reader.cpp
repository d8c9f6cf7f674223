#include "grader/languages/native/code_reader.hpp"

namespace grader {

const CodeReader* nativeCodeReader(const Dialect& /*dialect*/) {
  return nullptr;
}

}  // namespace grader
