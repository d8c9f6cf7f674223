#include "grader/explain/logs/log_examiner.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <string>
#include <vector>

#include "grader/base/text/strings.hpp"
#include "grader/explain/logs/error_log.hpp"

namespace grader {
namespace {

class LogExaminer : public Examiner {
 public:
  std::optional<Suspect> blame(const Subject& subject,
                               const Diagnostic& compileError) const override {
    if (const auto& place = compileError.place; place.line > 0) {
      return Suspect{place.file, place.line, compileError.message};
    }
    const auto error = firstErrorIn(compileError.log, filesOf(subject));
    const auto* file = error ? subject.file(error->file) : nullptr;
    if (!error || file == nullptr) {
      return std::nullopt;
    }
    // What is still open at the end is reported past the last line.
    return Suspect{error->file, std::min(error->line, lines(trimmedEnd(file->bytes)).size()),
                   Message("the first error is on this line, or shows here: {}", error->words)};
  }

  Watched watch(const Subject& subject, const Failure& failure) const override {
    const auto& fault = failure.judgement.fault;
    const auto error = fault && fault->verdict == Verdict::RuntimeError
                           ? fatalErrorIn(fault->log, filesOf(subject))
                           : std::nullopt;
    if (!error) {
      return {};
    }
    return {.fault = Suspect{error->file, error->line,
                             Message("the program stops here with an error: {}", error->words),
                             /*quotesHiddenCase=*/true}};
  }

 private:
  static std::vector<std::string> filesOf(const Subject& subject) {
    std::vector<std::string> names;
    std::ranges::transform(subject.solution.files, std::back_inserter(names), &SourceFile::name);
    return names;
  }
};

}  // namespace

const Examiner& logExaminer() {
  static const LogExaminer examiner;
  return examiner;
}

}  // namespace grader
