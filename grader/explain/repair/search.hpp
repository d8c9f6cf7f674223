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
#include "grader/model/evidence.hpp"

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

/// Looks for one or two small edits after which the solution is right. `evidence` is its own, with
/// the quick suspect if there is one. The work is counted, so any machine finds the same.
std::optional<Draft> findRepair(const Subject& subject, const Evidence& evidence,
                                const Symptom& symptom, const Watched& watched,
                                const Proposers& proposers);

}  // namespace grader
