#include "grader/model/evidence.hpp"

#include "grader/base/text/strings.hpp"
#include "grader/model/checks.hpp"

namespace grader {

std::string FailedCase::label() const {
  if (!name.empty() || command.empty()) {
    return name.empty() ? input : name;
  }
  // A dialogue's command does not hold what is typed.
  const auto typed = check.starts_with(replyCheckPrefix) ? "\n" + input : "";
  return command.substr(command.rfind('\n') + 1) + std::string(withoutLastLineEnds(typed));
}

}  // namespace grader
