#include "grader/explain/java/slips.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <string>
#include <vector>

#include "grader/explain/java/changed_run.hpp"
#include "grader/explain/java/source_jobs.hpp"
#include "grader/explain/java/unspaced_text.hpp"
#include "grader/explain/output/text_edits.hpp"

namespace grader::explain_java {
namespace {

/// Each try costs a build and a run.
constexpr std::size_t mostSlipsTried = 2;

Message sentenceForSlip(const std::string& name) {
  const std::map<std::string, Message> sentences{
      {"identity",
       Message("`==` and `!=` ask whether two objects are the very same one; to compare "
               "what they hold, use `equals`")},
      {"division", Message("dividing two whole numbers drops the decimals, before the result "
                           "becomes a `double`")},
      {"assignment", Message("`=` assigns a value; to compare, write `==`")},
      {"joining", Message("after a text, `+` joins numbers instead of adding them; put the sum in "
                          "parentheses")},
      {"self", Message("this assigns a variable to itself; the field is reached with `this.`")},
      {"semicolon", Message("the `;` here is the whole body of its `if` or loop, so what follows "
                            "is not part of it")},
      {"fallthrough", Message("with no `break` after this, the next `case` runs too")},
      {"result", Message("this call changes nothing: it returns a new value, which is not kept")},
      {"override", Message("this overrides nothing unless it is called exactly `toString`, "
                           "`equals` or `hashCode`")},
      {"hiding", Message("this declares a new variable, which hides the field of the same name")},
  };
  return sentences.at(name);
}

}  // namespace

std::optional<Suspect> slipBehind(const Subject& subject, const Failure& failure) {
  const auto records = ask(subject, "slips");
  for (std::size_t i = 0; i + 1 < records.size() && i < 2 * mostSlipsTried; i += 2) {
    if (const auto change = candidateIn(records[i + 1]);
        passesWith(subject, change, std::array{&failure.test})) {
      return Suspect{change.file, change.line, sentenceForSlip(records[i].text(0))};
    }
  }
  return std::nullopt;
}

std::optional<Suspect> misspeltLiteralIn(const Subject& subject, const Failure& failure) {
  const auto& answer = failure.judgement.answer;
  if (std::ranges::none_of(answer, [](unsigned char byte) { return std::isalpha(byte) != 0; })) {
    return std::nullopt;
  }
  const auto literals = literalsOf(subject);
  auto edits = isComparedUnspaced(failure) ? unspacedEdits(subject, failure, literals)
                                           : std::vector<Candidate>();
  if (edits.empty()) {
    edits = textEdits(subject, failure, {}, literals);
  }
  if (edits.empty() || !passesSampleWith(subject, edits.front(), failure.test)) {
    return std::nullopt;
  }
  return Suspect{edits.front().file, edits.front().line,
                 Message("a text on this line is not written as it should be")};
}

}  // namespace grader::explain_java
