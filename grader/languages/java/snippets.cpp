#include "grader/languages/java/snippets.hpp"

namespace grader {

const SnippetSupport* javaSnippets() {
  return nullptr;
}

}  // namespace grader
