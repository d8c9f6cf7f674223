#include <algorithm>
#include <utility>

#include "grader/explain/repair/proof.hpp"
#include "grader/explain/turing/change_search.hpp"
#include "grader/explain/turing/inspection.hpp"
#include "grader/explain/turing/rule_text.hpp"
#include "grader/explain/turing/syntax_edits.hpp"
#include "grader/explain/turing/turing.hpp"

namespace grader {

namespace explain_turing {
namespace {

constexpr Work workForWholeChanges = 1500 * workPerMillisecond;
constexpr Work workForPartialChanges = 200 * workPerMillisecond;
constexpr std::size_t bytesCompiledInMicrosecond = 4;

/// There are too many changes to a machine to rehearse each as text. So it searches the machine's
/// table itself, and proposes only the few that it has seen to help.
class TuringEditor : public Editor {
 public:
  explicit TuringEditor(const Subject& subject)
      : subject_(subject), file_(subject.solution.files.at(0)) {}

  std::vector<Candidate> candidates() override {
    auto cases = casesOf(subject_.suite);
    for (const auto& test : otherCasesOf(subject_)) {
      cases.push_back(&test);
    }
    const auto inspection = inspect(subject_.suite, file_.bytes, std::move(cases));
    if (!inspection) {
      return {};
    }
    ChangeSearch search(inspection->trials, inspection->coverage);
    auto changes = search.whole(workForWholeChanges);
    if (changes.empty()) {
      changes = search.partial(workForPartialChanges);
    }
    work_ += inspection->trials.work();
    std::vector<Candidate> found;
    for (const auto& change : changes) {
      auto [line, text] = lineAfter(inspection->table, change);
      found.push_back({file_.name, line, std::move(text),
                       change.sort == RuleChange::Sort::Field ? EditKind::Field : EditKind::Rule,
                       1 / static_cast<double>(1 + found.size())});
    }
    return found;
  }

  std::vector<Candidate> candidatesFor(const Diagnostic& compileError) override {
    const auto line = compileError.place.line;
    std::vector<Candidate> found;
    for (auto& [text, changesField] : linesThatParse(subject_.line(file_.name, line))) {
      found.push_back({file_.name, line, std::move(text),
                       changesField ? EditKind::Field : EditKind::Punctuation});
    }
    return found;
  }

  /// Built as usual, a machine runs in this process too.
  std::optional<Rehearsal> rehearse(const Candidate& /*candidate*/) override {
    return std::nullopt;
  }

  std::chrono::microseconds costOfStart() const override { return 3 * costOfBuild(); }
  std::chrono::microseconds costOfBuild() const override {
    return std::chrono::microseconds(100 + file_.bytes.size() / bytesCompiledInMicrosecond);
  }
  std::chrono::microseconds takeRunningCost() override {
    return std::chrono::microseconds(std::exchange(work_, 0) * 1000 / workPerMillisecond);
  }

 private:
  const Subject& subject_;
  const SourceFile& file_;
  Work work_ = 0;
};

}  // namespace
}  // namespace explain_turing

std::unique_ptr<Editor> turingEditor(const Subject& subject) {
  return std::make_unique<explain_turing::TuringEditor>(subject);
}

}  // namespace grader
