#include "grader/explain/java/unspaced_text.hpp"

#include <algorithm>
#include <string>
#include <string_view>

#include "grader/base/text/common_ends.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader::explain_java {
namespace {

constexpr std::size_t longestStretch = 16;
constexpr std::size_t lettersAround = 3;

/// A literal without its spaces, and where in it each letter that is left was.
struct Unspaced {
  std::string text;
  std::vector<std::size_t> origins;

  explicit Unspaced(std::string_view spelling) {
    for (std::size_t i = 0; i < spelling.size(); ++i) {
      if (spelling.substr(i, 2) == "\\n" || spelling.substr(i, 2) == "\\t") {
        ++i;
      } else if (spelling[i] != ' ') {
        text += spelling[i];
        origins.push_back(i);
      }
    }
  }
};

/// Where an answer differs, with a few of the letters on either side.
struct Stretch {
  std::string before;
  std::string given;
  std::string wanted;
  std::string after;

  Stretch(std::string_view got, std::string_view expected) {
    const auto same = commonStart(got, expected);
    before = got.substr(same - std::min(same, lettersAround), std::min(same, lettersAround));
    given = got.substr(same);
    wanted = expected.substr(same);
    while (!given.empty() && !wanted.empty() && given.back() == wanted.back()) {
      given.pop_back();
      wanted.pop_back();
    }
    after = got.substr(same + given.size(), lettersAround);
  }

  /// The start of `given` in a literal that also has the letters on one side of it.
  std::size_t startIn(const std::string& text) const {
    if (const auto at = text.find(before + given); !before.empty() && at != std::string::npos) {
      return at + before.size();
    }
    return after.empty() ? std::string::npos : text.find(given + after);
  }
};

}  // namespace

bool isComparedUnspaced(const Failure& failure) {
  const auto& judgement = failure.judgement;
  return judgement.verdict == Verdict::WrongAnswer && !judgement.expected.empty() &&
         (judgement.expected + judgement.answer).find_first_of(" \n") == std::string::npos;
}

std::vector<Candidate> unspacedEdits(const Subject& subject, const Failure& failure,
                                     std::span<const Literal> literals) {
  const Stretch stretch(failure.judgement.answer, failure.judgement.expected);
  // A wrong number is computed, not spelt.
  const auto both = stretch.given + stretch.wanted;
  if (std::max(stretch.given.size(), stretch.wanted.size()) > longestStretch ||
      both.find_first_of("0123456789\"\\") != std::string::npos) {
    return {};
  }
  std::vector<Candidate> edits;
  for (const auto& literal : literals) {
    std::string line(subject.line(literal.file, literal.line));
    const Unspaced unspaced(std::string_view(line).substr(literal.start, literal.size));
    const auto at = stretch.startIn(unspaced.text);
    if (at == std::string::npos) {
      continue;
    }
    const auto last = at + stretch.given.size();
    const auto end = last > 0 ? unspaced.origins[last - 1] + 1 : 0;
    const auto start = stretch.given.empty() ? end : unspaced.origins[at];
    line.replace(literal.start + start, end - start, stretch.wanted);
    if (isUtf8(line)) {
      edits.push_back({literal.file, literal.line, line, EditKind::Text, 0.8});
    }
  }
  return edits;
}

}  // namespace grader::explain_java
