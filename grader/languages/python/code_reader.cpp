#include "grader/languages/python/code_reader.hpp"

namespace grader {

const CodeReader* pythonCodeReader() {
  return nullptr;
}

}  // namespace grader
