#include "grader/explain/output/alignment.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "grader/base/text/common_ends.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/run/difference/tokens.hpp"

namespace grader {
namespace {

constexpr std::size_t mostAlignedTokens = 240;
/// A first difference within this is aligned from the start, where a prompt may be.
constexpr std::size_t nearTheStart = 100;

int costAlone(const Token& token) {
  constexpr std::array bySpaceSignWordAndNumber{2, 3, 4, 6};
  return bySpaceSignWordAndNumber.at(static_cast<std::size_t>(token.kind));
}

/// What it takes to put one token in place of another.
struct Exchange {
  int cost = 0;
  Change::Kind kind = Change::Kind::Alike;
};

bool areSpeltAlike(std::string_view one, std::string_view other) {
  const auto first = asciiLowerCased(std::string(one));
  const auto second = asciiLowerCased(std::string(other));
  const auto kept = commonStart(first, second) + commonEnd(first, second);
  return 2 * kept >= std::max(first.size(), second.size());
}

std::optional<Exchange> exchangeOf(const Answers& answers, const Token& given,
                                   const Token& wanted) {
  using enum Token::Kind;
  if (given.kind != wanted.kind) {
    return given.kind <= Sign && wanted.kind <= Sign ? std::optional(Exchange{4}) : std::nullopt;
  }
  if (given.kind == Space) {
    return Exchange{given.text == wanted.text || !answers.spacingCounts() ? 0 : 2};
  }
  if (answers.sameWord(wanted.text, given.text)) {
    return Exchange();
  }
  if (given.kind == Number) {
    return differInDecimals(given.text, wanted.text) || differInZeros(given.text, wanted.text)
               ? Exchange{2, Change::Kind::Notation}
               : Exchange{7, Change::Kind::Value};
  }
  return given.kind == Sign || areSpeltAlike(given.text, wanted.text)
             ? Exchange{3}
             : Exchange{8, Change::Kind::Unlike};
}

/// Gotoh's alignment, in which a run of missing or extra tokens costs something to open.
class Aligner {
 public:
  Aligner(const Answers& answers, Parting from, const std::set<std::size_t>& seams,
          const std::set<std::size_t>& noValues)
      : answers_(answers), seams_(seams), start_(from.got) {
    const auto expected = windowOf(answers.expected, from.expected);
    const auto got = windowOf(answers.got, from.got);
    const bool byLetter = withoutBlanks(expected) == withoutBlanks(got);
    wanted_ = cut(expected, byLetter);
    given_ = cutAtSeams(cut(got, byLetter));
    for (auto& token : given_) {
      if (!byLetter && noValues.contains(token.text.data() - answers.got.data())) {
        token.kind = Token::Kind::Word;
      }
    }
  }

  Alignment run() {
    fill();
    // The last tokens of a window may belong with some outside the other.
    const bool isCut = std::max(given_.size(), wanted_.size()) >= mostAlignedTokens;
    const auto trusted = isCut ? std::min(given_.size(), mostAlignedTokens / 2) : given_.size();
    Alignment found{.end = placeOf(trusted)};
    bool inGap = false;
    for (std::size_t i = 0, j = 0; i <= trusted && (i < given_.size() || j < wanted_.size());) {
      const auto best = inGap ? at(i, j).inGap : at(i, j).fresh;
      const auto exchange = exchangeAt(i, j);
      inGap = !exchange || exchange->cost + at(i + 1, j + 1).fresh != best;
      if (exchange && !inGap) {
        if (exchange->cost > 0) {
          add(found, {exchange->kind, placeOf(i), placeOf(i + 1), std::string(wanted_[j].text)});
        }
        ++i;
        ++j;
      } else if (costIfExtra(i, j) <= costIfMissing(i, j)) {
        add(found, {Change::Kind::Extra, placeOf(i), placeOf(i + 1)});
        ++i;
      } else {
        add(found, {Change::Kind::Missing, placeOf(i), placeOf(i), std::string(wanted_[j++].text)});
      }
    }
    std::erase_if(found.changes, [&](const Change& change) { return !counts(change); });
    return found;
  }

 private:
  static constexpr int never = 1'000'000;

  /// Of aligning all that is left.
  struct Costs {
    int fresh = 0;
    int inGap = 0;
  };

  std::string_view windowOf(std::string_view text, std::size_t from) const {
    constexpr std::size_t mostBytes = 20 * mostAlignedTokens;
    const bool byLine = answers_.how.mode == Comparison::Mode::AnyOrder;
    return text.substr(0, byLine ? text.find('\n', from) : text.size()).substr(from, mostBytes);
  }

  std::vector<Token> cut(std::string_view text, bool byLetter) const {
    std::vector<Token> tokens;
    for (auto [kind, rest] : tokensOf(text)) {
      if (kind == Token::Kind::Space && !answers_.spacingCounts() && !tokens.empty() &&
          tokens.back().kind == kind) {
        tokens.back().text = {tokens.back().text.data(), tokens.back().text.size() + 1};
        continue;
      }
      for (; !rest.empty(); rest.remove_prefix(tokens.back().text.size())) {
        tokens.push_back(byLetter ? tokensOf(rest.substr(0, 1)).front() : Token{kind, rest});
      }
    }
    tokens.resize(std::min(tokens.size(), mostAlignedTokens));
    return tokens;
  }

  /// Two statements may print one word between them, by design or for want of a space.
  std::vector<Token> cutAtSeams(const std::vector<Token>& tokens) const {
    std::vector<Token> parts;
    for (auto [kind, text] : tokens) {
      const bool staysWhole =
          kind == Token::Kind::Space || std::ranges::count(wanted_, text, &Token::text) > 0;
      while (!text.empty() && parts.size() < mostAlignedTokens) {
        const std::size_t begin = text.data() - answers_.got.data();
        const auto seam = staysWhole ? seams_.end() : seams_.upper_bound(begin);
        parts.push_back({kind, text.substr(0, seam != seams_.end() ? *seam - begin : text.size())});
        text.remove_prefix(parts.back().text.size());
      }
    }
    return parts;
  }

  void fill() {
    costs_.resize((given_.size() + 1) * (wanted_.size() + 1));
    for (auto i = given_.size() + 1; i-- > 0;) {
      const int opening = placeOf(i) == 0 || seams_.contains(placeOf(i)) ? 1 : 3;
      for (auto j = wanted_.size() + (i < given_.size() ? 1 : 0); j-- > 0;) {
        const auto exchange = exchangeAt(i, j);
        const auto paired = exchange ? exchange->cost + at(i + 1, j + 1).fresh : never;
        const auto gap = std::min(costIfExtra(i, j), costIfMissing(i, j));
        at(i, j) = {std::min(paired, opening + gap), std::min(paired, gap)};
      }
    }
  }

  Costs& at(std::size_t i, std::size_t j) { return costs_[(i * (wanted_.size() + 1)) + j]; }

  std::optional<Exchange> exchangeAt(std::size_t i, std::size_t j) const {
    return i < given_.size() && j < wanted_.size() ? exchangeOf(answers_, given_[i], wanted_[j])
                                                   : std::nullopt;
  }

  int costIfExtra(std::size_t i, std::size_t j) {
    return i < given_.size() ? costAlone(given_[i]) + at(i + 1, j).inGap : never;
  }

  int costIfMissing(std::size_t i, std::size_t j) {
    return j < wanted_.size() ? costAlone(wanted_[j]) + at(i, j + 1).inGap : never;
  }

  std::size_t placeOf(std::size_t i) const {
    if (i == 0) {
      return start_;
    }
    return given_[i - 1].text.data() + given_[i - 1].text.size() - answers_.got.data();
  }

  void add(Alignment& found, Change change) const {
    auto* last = found.changes.empty() ? nullptr : &found.changes.back();
    const bool goesOn = last != nullptr && last->kind == change.kind && last->end == change.begin;
    if (goesOn && (change.kind == Change::Kind::Missing ||
                   (change.kind == Change::Kind::Extra && !seams_.contains(change.begin)))) {
      last->end = change.end;
      last->wanted += change.wanted;
    } else {
      found.changes.push_back(std::move(change));
    }
  }

  /// Where spacing does not count, nor does a space at either end of the output.
  bool counts(const Change& change) const {
    const std::string_view got = answers_.got;
    return answers_.spacingCounts() || !isAllBlanks(change.wanted) ||
           !(isAllBlanks(got.substr(0, change.end)) || isAllBlanks(got.substr(change.begin)));
  }

  const Answers& answers_;
  const std::set<std::size_t>& seams_;
  std::size_t start_;
  std::vector<Token> wanted_;
  std::vector<Token> given_;
  std::vector<Costs> costs_;
};

}  // namespace

Alignment align(const Answers& answers, Parting parting, const std::set<std::size_t>& seams,
                const std::set<std::size_t>& noValues) {
  const bool isInOrder = answers.how.mode != Comparison::Mode::AnyOrder && !answers.how.extract;
  return Aligner(answers, isInOrder && parting.got <= nearTheStart ? Parting() : parting, seams,
                 noValues)
      .run();
}

}  // namespace grader
