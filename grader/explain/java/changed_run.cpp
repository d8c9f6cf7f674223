#include "grader/explain/java/changed_run.hpp"

#include <cstddef>
#include <memory>

#include "grader/explain/case_sample.hpp"
#include "grader/explain/draft.hpp"
#include "grader/run/case_runner.hpp"
#include "grader/sandbox/probe.hpp"

namespace grader::explain_java {

bool passesWith(const Subject& subject, const Candidate& change,
                std::span<const Case* const> cases) {
  auto changed = Draft(subject.solution).with(change).solution();
  changed.probe = std::make_shared<sandbox::Probe>();  // Or a time limit would be tried again.
  try {
    const auto runner = subject.runners(subject.problem(), changed);
    bool passes = true;
    CaseRunner(subject.suite, *runner, changed.options)
        .run(cases, [&](std::size_t /*index*/, const Judgement& judgement) {
          passes = judgement.passed();
          return passes;
        });
    return passes;
  } catch (const CompileError&) {
    return false;
  }
}

bool passesSampleWith(const Subject& subject, const Candidate& change, const Case& failing) {
  constexpr std::size_t casesSampled = 12;
  return passesWith(subject, change, sampleAfter(failing, subject.suite, casesSampled));
}

}  // namespace grader::explain_java
