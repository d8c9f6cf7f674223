#include "grader/explain/native/edits/silent_program.hpp"

#include "grader/explain/native/edits/survey.hpp"
#include "grader/kinds/kind.hpp"

namespace grader::native_edits {

std::optional<Suspect> whySilent(const Subject& subject, const Failure& failure) {
  const auto& problem = subject.problem();
  const auto& [test, judgement, visible] = failure;
  if (!judgement.answer.empty() || test.checks.at(judgement.check).name != stdoutCheck ||
      !problem.kind->startsProgramForEachCase() || !subject.standsAlone()) {
    return std::nullopt;
  }
  const auto silence = surveyOf(subject, std::nullopt).silence;
  if (!silence) {
    return std::nullopt;
  }
  return Suspect{
      silence->place.file, silence->place.line,
      silence->isToStderr
          ? Message("this prints to `stderr`, but the answer is read from `stdout`")
          : Message("a statement that prints is missing here, and the program has no other")};
}

}  // namespace grader::native_edits
