#include "grader/kinds/table.hpp"

#include <algorithm>

#include "grader/base/text/spelling.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/yaml/yaml.hpp"

namespace grader {

// Each is defined in the folder of its name.
std::shared_ptr<Kind> programKind();
std::shared_ptr<Kind> functionKind();
std::shared_ptr<Kind> turingKind();
std::shared_ptr<Kind> snippetKind();
std::shared_ptr<Kind> unitTestsKind();

std::vector<std::shared_ptr<Kind>> allKinds() {
  return {programKind(), functionKind(), turingKind(), snippetKind(), unitTestsKind()};
}

std::vector<std::string> kindNames() {
  std::vector<std::string> names;
  for (const auto& kind : allKinds()) {
    names.emplace_back(kind->name());
  }
  return names;
}

void refuseOtherKindsKeys(const yaml::Node& map, const Kind& kind,
                          std::vector<std::string> (Kind::*keysOf)() const) {
  for (const auto& member : map.members()) {
    const auto takesIt = [&](const Kind& one) {
      return std::ranges::count((one.*keysOf)(), member.key()) > 0;
    };
    std::vector<std::string> takers;
    for (const auto& other : takesIt(kind) ? std::vector<std::shared_ptr<Kind>>() : allKinds()) {
      if (takesIt(*other)) {
        takers.emplace_back(other->name());
      }
    }
    if (!takers.empty()) {
      throw InputError(
          Message("'{}' is only for problems of kind {}", member.key(), joined(takers)),
          member.keyPlace());
    }
  }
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
