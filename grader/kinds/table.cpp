#include "grader/kinds/table.hpp"

#include "grader/base/text/spelling.hpp"

namespace grader {

// Each is defined in the folder of its name.
std::shared_ptr<Kind> programKind();
std::shared_ptr<Kind> functionKind();
std::shared_ptr<Kind> turingKind();

std::vector<std::shared_ptr<Kind>> allKinds() {
  return {programKind(), functionKind(), turingKind()};
}

std::vector<std::string> kindNames() {
  std::vector<std::string> names;
  for (const auto& kind : allKinds()) {
    names.emplace_back(kind->name());
  }
  return names;
}

Problem asProgram(std::string id) {
  return {.id = std::move(id), .kind = programKind()};
}

std::shared_ptr<Kind> kindNamed(std::string_view name) {
  for (const auto& kind : allKinds()) {
    if (kind->name() == name) {
      return kind;
    }
  }
  throw InputError(unknownWord("kind", name, kindNames()));
}

}  // namespace grader
