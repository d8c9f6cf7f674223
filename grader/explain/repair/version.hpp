#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "grader/explain/draft.hpp"
#include "grader/explain/editor.hpp"
#include "grader/explain/examiner.hpp"
#include "grader/explain/repair/case_order.hpp"
#include "grader/explain/repair/ranking.hpp"
#include "grader/explain/repair/tryout.hpp"

namespace grader {

/// How a solution fails: it does not compile, or it fails a case.
using Symptom = std::variant<Diagnostic, Failure>;

/// Where candidates come from.
struct Proposers {
  std::function<std::unique_ptr<Editor>(const Subject&)> editorFor;
  /// Edits of literals that the difference suggests. `watched` may be empty.
  std::function<std::vector<Candidate>(const Subject&, const Failure&, const Watched&,
                                       std::span<const Literal>)>
      textEdits;
};

/// What all the versions in one search share.
struct SearchState {
  const Subject& original;
  const Proposers& proposers;
  CaseOrder order;
  const std::optional<Suspect>& suspect;
  const Watched& watched;
  std::size_t editsTried = 0;
};

/// The solution as handed in or with an edit, while it still fails. It proposes the next edits,
/// and makes them ready to be tried.
class FailingVersion {
 public:
  /// `passed` says which cases of the order's sample it passes.
  FailingVersion(const SearchState& state, Draft draft, Symptom symptom, std::vector<bool> passed);

  const Draft& draft() const { return draft_; }
  const Subject& subject() const { return subject_; }
  const Symptom& symptom() const { return symptom_; }
  /// Null if it does not compile.
  const Failure* failure() const { return std::get_if<Failure>(&symptom_); }
  const std::vector<bool>& passed() const { return passed_; }
  std::size_t editsMade() const { return draft_.kinds().size(); }

  /// Pays for the editor the first time. Null if its language has none.
  Editor* editor(Budget& budget);

  // Each gives the likeliest first, and needs an editor.
  std::vector<Ranked> textEdits(Budget& budget);  ///< Only once.
  std::vector<Ranked> codeEdits(Budget& budget);

  /// Throws CompileError.
  Tryout tryoutOf(const Candidate& candidate, Budget& budget);

 private:
  Clues clues();

  const SearchState& state_;
  Draft draft_;
  Symptom symptom_;
  std::vector<bool> passed_;
  Subject subject_;
  std::unique_ptr<Editor> editor_;
  bool isReworded_ = false;
};

}  // namespace grader
