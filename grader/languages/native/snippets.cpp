#include "grader/languages/native/snippets.hpp"

namespace grader {

const SnippetSupport* nativeSnippets(const Dialect& /*dialect*/) {
  return nullptr;
}

}  // namespace grader
