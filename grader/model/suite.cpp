#include "grader/model/suite.hpp"

#include "grader/base/text/strings.hpp"

namespace grader {

std::string Case::label() const {
  if (!name.empty() || !scenario || scenario->arguments.empty()) {
    return name.empty() ? input : name;
  }
  return joined(scenario->arguments, " ") + (input.empty() ? "" : "\n" + input);
}

}  // namespace grader
