#include "grader/languages/python/snippets.hpp"

namespace grader {

const SnippetSupport* pythonSnippets() {
  return nullptr;
}

}  // namespace grader
