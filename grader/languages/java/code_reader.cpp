#include "grader/languages/java/code_reader.hpp"

namespace grader {

const CodeReader* javaCodeReader() {
  return nullptr;
}

}  // namespace grader
