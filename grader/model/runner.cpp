#include "grader/model/runner.hpp"

#include <algorithm>

namespace grader {

void Runner::runCases(std::span<const Case* const> cases, std::span<const std::string_view> inputs,
                      const Listener& listener) {
  const auto hasScenario = [](const Case* test) { return test->scenario != nullptr; };
  for (bool goesOn = true; goesOn && !cases.empty();) {
    const std::size_t count = std::ranges::find_if(cases, hasScenario) - cases.begin();
    if (count == 0) {
      auto attempt = play(inputs.front(), *cases.front()->scenario);
      goesOn = listener(attempt);
    } else {
      run(inputs.first(count), [&](Attempt& attempt) { return goesOn = listener(attempt); });
    }
    cases = cases.subspan(std::max<std::size_t>(count, 1));
    inputs = inputs.last(cases.size());
  }
}

}  // namespace grader
