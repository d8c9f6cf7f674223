#include "grader/explain/native/examiner.hpp"

#include "grader/explain/native/compile_errors.hpp"
#include "grader/explain/native/crash.hpp"
#include "grader/explain/native/definitions.hpp"
#include "grader/explain/native/edits/silent_program.hpp"
#include "grader/explain/native/wrong_answer.hpp"

namespace grader {
namespace {

class NativeExaminer : public Examiner {
 public:
  std::optional<Suspect> blame(const Subject& subject,
                               const Diagnostic& compileError) const override {
    return native::firstErrorOf(subject, compileError);
  }

  Watched watch(const Subject& subject, const Failure& failure) const override {
    const auto& fault = failure.judgement.fault;
    if (fault && fault->verdict == Verdict::CompileError) {
      return {.fault = native::whyAbsent(subject, failure.test, *fault)};
    }
    if (failure.judgement.verdict != Verdict::WrongAnswer) {
      return native::watchCrashOrHang(subject, failure);
    }
    const auto silent = native_edits::whySilent(subject, failure);
    return silent ? Watched{.fault = silent} : native::watchWrongAnswer(subject, failure);
  }
};

}  // namespace

const Examiner& nativeExaminer() {
  static const NativeExaminer examiner;
  return examiner;
}

}  // namespace grader
