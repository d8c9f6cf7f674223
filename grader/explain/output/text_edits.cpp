#include "grader/explain/output/text_edits.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <string>

#include "grader/base/text/strings.hpp"
#include "grader/explain/output/rewording.hpp"

namespace grader {
namespace {

constexpr std::size_t mostTextEdits = 12;

/// The rest of a call after its format, less the arguments that are no longer printed. It is only
/// a guess, which the compiler will check.
std::string withoutArguments(std::string_view rest, const std::vector<bool>& drops) {
  std::string kept;
  std::size_t argument = 0;
  int depth = 0;
  for (; !rest.empty(); rest.remove_prefix(1)) {
    const char symbol = rest.front();
    depth += (symbol == '(' || symbol == '[' ? 1 : 0) - (symbol == ')' || symbol == ']' ? 1 : 0);
    if (depth < 0) {
      break;
    }
    argument += symbol == ',' && depth == 0 ? 1 : 0;
    if (argument == 0 || argument > drops.size() || !drops[argument - 1]) {
      kept += symbol;
    }
  }
  return kept.append(rest);
}

class TextEditor {
 public:
  TextEditor(const Subject& subject, std::span<const Literal> literals)
      : subject_(subject), literals_(literals) {}

  char quoteOf(const Literal& literal) const {
    const auto before = lineOf(literal).substr(0, literal.start);
    return before.ends_with('\'') ? '\'' : '"';
  }

  /// Each time that a literal was printed has a vote on what it should be.
  void count(const Sighting& sighting, const std::vector<Rewording>& rewordings) {
    auto& poll = polls_[sighting.reading->literal];
    ++poll.voters;
    for (auto rewording : rewordings) {
      rewording.likelihood *= sighting.trust;
      const auto same = std::ranges::find(poll.choices, rewording.spelling, &Rewording::spelling);
      if (same != poll.choices.end()) {
        same->likelihood += rewording.likelihood;
      } else if (fits(*sighting.reading->literal, rewording.spelling)) {
        poll.choices.push_back(std::move(rewording));
      }
    }
  }

  std::vector<Candidate> candidates() {
    for (auto& [literal, poll] : polls_) {
      for (auto& choice : poll.choices) {
        choice.likelihood /= poll.voters;
      }
      std::ranges::stable_sort(poll.choices, std::greater(), &Rewording::likelihood);
    }
    for (const auto& [literal, poll] : polls_) {
      proposeWholeLine(*literal);
      for (const auto& choice : poll.choices) {
        if (choice.spelling.empty() && neighboursOf(*literal).size() == 1) {
          propose(*literal, "", choice.likelihood);
        }
        propose(*literal, changed(std::string(lineOf(*literal)), *literal, choice),
                choice.likelihood * 0.95);
      }
    }
    std::ranges::stable_sort(proposed_, std::greater(), &Candidate::likelihood);
    proposed_.resize(std::min(proposed_.size(), mostTextEdits));
    return proposed_;
  }

 private:
  struct Poll {
    double voters = 0;
    std::vector<Rewording> choices;
  };

  std::string_view lineOf(const Literal& literal) const {
    return subject_.line(literal.file, literal.line);
  }

  /// Those of its line, last first.
  std::vector<const Literal*> neighboursOf(const Literal& literal) const {
    std::vector<const Literal*> all;
    for (const auto& other : literals_) {
      if (other.line == literal.line && other.file == literal.file) {
        all.push_back(&other);
      }
    }
    std::ranges::sort(all, std::greater(), &Literal::start);
    return all;
  }

  bool fits(const Literal& literal, std::string_view spelling) const {
    const auto* language = subject_.solution.language;
    const bool isCharacter =
        quoteOf(literal) == '\'' && language != nullptr && language->name != "Python";
    return !isCharacter || spelling.empty() ||
           spelling.size() == (spelling.starts_with('\\') ? 2 : 1);
  }

  static std::string changed(std::string line, const Literal& literal, const Rewording& choice) {
    const auto rest = line.substr(literal.start + literal.size);
    line.resize(literal.start);
    const bool hasArguments = !rest.empty() && trimmed(rest.substr(1)).starts_with(',');
    return line + choice.spelling + (hasArguments ? withoutArguments(rest, choice.drops) : rest);
  }

  /// The best for each literal of the line at once.
  void proposeWholeLine(const Literal& literal) {
    std::string line(lineOf(literal));
    std::vector<double> likelihoods;
    for (const auto* other : neighboursOf(literal)) {
      const auto poll = polls_.find(other);
      if (poll != polls_.end() && !poll->second.choices.empty() &&
          poll->second.choices.front().likelihood >= 0.5) {
        line = changed(line, *other, poll->second.choices.front());
        likelihoods.push_back(poll->second.choices.front().likelihood);
      }
    }
    if (likelihoods.size() > 1) {
      propose(literal, line, std::ranges::max(likelihoods));
    }
  }

  void propose(const Literal& literal, const std::string& text, double likelihood) {
    if (std::ranges::none_of(proposed_, [&](const Candidate& one) {
          return one.line == literal.line && one.file == literal.file && one.text == text;
        })) {
      proposed_.push_back({literal.file, literal.line, text, EditKind::Text, likelihood});
    }
  }

  const Subject& subject_;
  std::span<const Literal> literals_;
  std::map<const Literal*, Poll> polls_;  ///< In the order of `literals_`.
  std::vector<Candidate> proposed_;
};

}  // namespace

std::vector<Candidate> textEdits(const Subject& subject, const Failure& failure,
                                 const Watched& watched, std::span<const Literal> literals) {
  auto mismatch = mismatchOf(subject, failure, watched);
  if (!mismatch) {
    mismatch = nearMissOf(failure, watched);
  }
  if (!mismatch || literals.empty()) {
    return {};
  }
  const auto readings = readingsOf(subject, literals);
  const auto sightings = sightingsOf(readings, *mismatch);
  auto seams = mismatch->seams();
  for (const auto& sighting : mismatch->writes.empty() ? sightings : std::vector<Sighting>()) {
    seams.insert({sighting.begin(), sighting.end()});
  }
  const auto alignment =
      align(mismatch->answers, mismatch->parting, seams, mismatch->numbersInWording());
  const RightWording right(subject, failure, *mismatch);
  TextEditor editor(subject, literals);
  for (const auto& sighting : sightings) {
    if (sighting.end() <= alignment.end + 1) {
      editor.count(sighting, rewordingsOf(sighting, editor.quoteOf(*sighting.reading->literal),
                                          *mismatch, alignment, right));
    }
  }
  return editor.candidates();
}

}  // namespace grader
