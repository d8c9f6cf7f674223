#include "grader/explain/repair/pointer.hpp"

#include <algorithm>
#include <vector>

namespace grader {
namespace {

// How often a beginner needs such an edit: see `Candidate::likelihood`.
constexpr double rareEdit = 0.1;
constexpr double usualEdit = 0.3;

Message whatToLookAt(EditKind kind) {
  switch (kind) {
    case EditKind::Operator:
      return Message("check the operators on this line: a small change here makes every case pass");
    case EditKind::Bound:
      return Message(
          "something on this line is off by one: a small change here makes every case pass");
    case EditKind::Constant:
      return Message("check the values on this line: a small change here makes every case pass");
    case EditKind::Variable:
      return Message(
          "check the names that this line uses: a small change here makes every case pass");
    case EditKind::Text:
      return Message("check the text on this line: a small change here makes every case pass");
    case EditKind::Type:
      return Message("check the types on this line: a small change here makes every case pass");
    case EditKind::Indentation:
      return Message("check how this line is indented: a small change here makes every case pass");
    case EditKind::Punctuation:
      return Message(
          "check the punctuation of this line: a small change here makes every case pass");
    case EditKind::Field:
      return Message("check this rule: a small change here makes every case pass");
    case EditKind::Rule:
      return Message("a rule is missing near this one: with one more, every case passes");
    case EditKind::Statement:
      break;
  }
  return Message(
      "a statement is missing here, or is one too many: with that mended, every case passes");
}

Suspect atFirstEdit(const Draft& repaired) {
  const auto edits = repaired.edits();
  const auto& first = edits.at(0);
  if (edits.size() == 1) {
    return {first.file, first.line, whatToLookAt(repaired.kinds().front())};
  }
  const auto& second = edits[1];
  return {
      first.file, first.line,
      second.file == first.file
          ? Message("small changes to this line and to line {} make every case pass", second.line)
          : Message("small changes to this line and to line {} of {} make every case pass",
                    second.line, second.file)};
}

/// An edit on another line passes too, or the edits are unusual and little bears them out.
bool mayFitByChance(const Repaired& repaired) {
  if (repaired.holdsOnOtherInputs) {
    return false;
  }
  const bool isUsual = repaired.likelihood >= usualEdit;
  const bool mendsSeveral = repaired.casesMended > 1;
  if (repaired.isInSteps) {
    // There are very many pairs of edits, so some pair fits a small suite.
    return !(isUsual || (repaired.draft.onlyRewords() && mendsSeveral)) ||
           repaired.shareOfLine < 0.75;
  }
  // A slip can often be made up for on another line. Only a usual one outweighs such a rival,
  // and only if it is clearly the likelier.
  return repaired.shareOfLine < (isUsual && mendsSeveral ? 0.6 : 1) ||
         (repaired.likelihood < rareEdit && !mendsSeveral);
}

bool changesLineOf(const std::vector<Edit>& edits, const Suspect& suspect) {
  return std::ranges::any_of(edits, [&](const Edit& edit) {
    return edit.file == suspect.file && edit.line == suspect.line;
  });
}

}  // namespace

std::optional<Suspect> suspectOf(const Repaired& repaired, const std::optional<Suspect>& quick) {
  if (mayFitByChance(repaired) || (quick && (repaired.likelihood < rareEdit ||
                                             changesLineOf(repaired.draft.edits(), *quick)))) {
    return quick;
  }
  return atFirstEdit(repaired.draft);
}

}  // namespace grader
