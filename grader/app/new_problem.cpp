#include "grader/app/new_problem.hpp"

#include "grader/base/embedded.hpp"
#include "grader/base/text/diagnostic.hpp"
#include "grader/base/text/printable.hpp"

namespace grader {

void requireProblemId(const std::string& id) {
  if (id.empty() || id.starts_with('.') || id.starts_with('-') || printable(id) != id ||
      id.find_first_of("/\\, ") != std::string::npos) {
    throw InputError(Message("'{}' cannot be an id: use one word, such as sum-of-digits", id));
  }
}

FileTree problemTemplate(const std::string& kind) {
  const FileTree all(embeddedFiles().begin(), embeddedFiles().end());
  return within(all, "kinds/" + kind + "/template");
}

}  // namespace grader
