#include <algorithm>
#include <utility>

#include "grader/explain/case_sample.hpp"
#include "grader/explain/draft.hpp"
#include "grader/explain/repair/proof.hpp"
#include "grader/explain/turing/change_search.hpp"
#include "grader/explain/turing/inspection.hpp"
#include "grader/explain/turing/rule_text.hpp"
#include "grader/explain/turing/syntax_edits.hpp"
#include "grader/explain/turing/turing.hpp"

namespace grader {

namespace explain_turing {
namespace {

constexpr Work workForWholeChanges = 1200 * workPerMillisecond;
constexpr Work workForPartialChanges = 150 * workPerMillisecond;
constexpr Work workForSecondSlip = 30 * workPerMillisecond;
constexpr std::size_t bytesCompiledInMicrosecond = 4;

bool isSlip(const RuleTable& table, const RuleChange& change) {
  return oddnessOf(table, change) <= Oddness::Resized;
}

/// There are too many changes to a machine to rehearse each as text. So it searches the machine's
/// table itself, and proposes only the few that it has seen to help.
class TuringEditor : public Editor {
 public:
  explicit TuringEditor(const Subject& subject)
      : subject_(subject), file_(subject.solution.files.at(0)) {}

  std::vector<Candidate> candidates() override {
    const auto inspection = inspected(file_.bytes);
    if (!inspection) {
      return {};
    }
    const auto& table = inspection->table;
    ChangeSearch search(inspection->trials, inspection->coverage);
    auto changes = search.whole(workForWholeChanges);
    if (changes.empty()) {
      changes = search.partial(workForPartialChanges);
    } else if (mayHideMistake(table, changes.front())) {
      findPair(table, search.partial(workForPartialChanges));
    }
    work_ += inspection->trials.work();
    std::vector<Candidate> found;
    for (const auto& change : changes) {
      found.push_back(candidateFor(table, change));
      found.back().likelihood = (pairs_.empty() ? 1 : 0.2) / static_cast<double>(found.size());
    }
    return found;
  }

  std::vector<Candidate> pairs() override { return pairs_; }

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
  std::unique_ptr<Inspection> inspected(std::string_view text) const {
    auto cases = casesOf(subject_.suite);
    for (const auto& test : otherCasesOf(subject_)) {
      cases.push_back(&test);
    }
    return inspect(subject_.suite, text, std::move(cases));
  }

  Candidate candidateFor(const RuleTable& table, const RuleChange& change) const {
    auto [line, text] = lineAfter(table, change);
    return {file_.name, line, std::move(text), change.adds() ? EditKind::Rule : EditKind::Field};
  }

  /// Two slips say more than one rule that makes up for both.
  void findPair(const RuleTable& table, const std::vector<RuleChange>& firstChanges) {
    for (const auto& change : firstChanges) {
      if (!pairs_.empty() || !isSlip(table, change)) {
        continue;
      }
      auto first = candidateFor(table, change);
      const auto next = inspected(Draft(subject_.solution).with(first).solution().files[0].bytes);
      if (!next) {
        continue;
      }
      for (const auto& other :
           ChangeSearch(next->trials, next->coverage).whole(workForSecondSlip)) {
        auto second = candidateFor(next->table, other);
        if (isSlip(next->table, other) && second.line != first.line) {
          const auto& [earlier, later] = std::minmax(
              first, second, [](const auto& one, const auto& two) { return one.line < two.line; });
          auto& both = pairs_.emplace_back(earlier);
          both.otherLine = later.line;
          both.otherText = later.text;
        }
      }
      work_ += next->trials.work();
    }
  }

  const Subject& subject_;
  const SourceFile& file_;
  std::vector<Candidate> pairs_;
  Work work_ = 0;
};

}  // namespace
}  // namespace explain_turing

std::unique_ptr<Editor> turingEditor(const Subject& subject) {
  return std::make_unique<explain_turing::TuringEditor>(subject);
}

}  // namespace grader
