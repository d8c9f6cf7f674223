#include "grader/kinds/program/outputs.hpp"

#include "grader/base/text/strings.hpp"
#include "grader/kinds/program/exit_code.hpp"
#include "grader/kinds/program/transcript.hpp"

namespace grader {

std::vector<Output> outputsOf(sandbox::Outcome outcome, const sandbox::Request& request,
                              const Scenario& scenario, bool exitCodeIsChance) {
  if (!outcome.succeeded()) {
    dropQuotedSource(outcome.err, 0);
    if (scenario.isDialogue) {
      dropQuotedSource(outcome.out, outcome.waits.empty() ? 0 : outcome.waits.back());
    }
  }
  auto outputs = scenario.isDialogue ? repliesTo(scenario.sends, outcome) : std::vector<Output>();
  if (request.typing != sandbox::Typing::Lines) {
    outputs.push_back({stdoutCheck, std::move(outcome.out)});
  } else {
    outputs.push_back({stdoutCheck, withoutPrompts(outcome)});
    if (auto other = withLastPrompt(outcome, lines(request.input).size())) {
      outputs.back().synonyms.push_back(std::move(*other));
    }
  }
  outputs.push_back({stderrCheck, std::move(outcome.err)});
  if (outcome.ending == sandbox::Ending::Exited) {
    outputs.push_back(exitOutput(outcome.code, exitCodeIsChance));
  }
  for (std::size_t i = 0; i < outcome.wantedFiles.size(); ++i) {
    const auto& name = scenario.wantedFiles.at(i);
    auto& bytes = outcome.wantedFiles[i];
    outputs.push_back(
        bytes ? Output{fileCheckPrefix + name, std::move(*bytes)}
              : Output{.name = fileCheckPrefix + name,
                       .ifUnexpected =
                           Fault{Verdict::WrongAnswer, Message("did not write the file {}", name)},
                       .exists = false});
  }
  return outputs;
}

}  // namespace grader
