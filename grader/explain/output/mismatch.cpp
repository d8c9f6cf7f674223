#include "grader/explain/output/mismatch.hpp"

#include <algorithm>
#include <cctype>
#include <ranges>
#include <string>
#include <utility>

#include "grader/base/text/edit_distance.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/explain/output/format.hpp"
#include "grader/run/difference/tokens.hpp"

namespace grader {
namespace {

constexpr std::size_t mostBytesOfPrompts = 1000;

/// The answer is all that was printed, or one reply, or what is left without the prompts.
std::vector<Written> writesIn(std::string_view answer, const Watched& watched) {
  const auto printed = watched.printed ? std::string_view(*watched.printed) : "";
  const auto whole = printed.rfind(answer);
  std::vector<Written> writes;
  auto left = answer.size();
  for (auto i = watched.prints.size(); i-- > 0 && left > 0;) {
    const auto& print = watched.prints[i];
    const auto upTo =
        whole == std::string_view::npos ? print.end : std::min(print.end, whole + left);
    const auto before = printed.substr(0, upTo);
    auto text = before.substr(std::min(i > 0 ? watched.prints[i - 1].end : 0, before.size()));
    if (whole != std::string_view::npos) {
      text = text.substr(text.size() - std::min(text.size(), left));
    }
    if (!text.empty() && answer.substr(0, left).ends_with(text)) {
      writes.push_back({left - text.size(), left, &print});
      left -= text.size();
    }
  }
  std::ranges::reverse(writes);
  return left == 0 ? writes : std::vector<Written>();
}

/// A long output may have been watched only at its start.
std::vector<Written> knownWrites(std::string_view answer, const Watched& watched) {
  const auto known = watched.prints.empty() ? 0 : watched.prints.back().end;
  const bool isItsStart = watched.printed && known < answer.size() &&
                          answer.starts_with(std::string_view(*watched.printed).substr(0, known));
  return writesIn(isItsStart ? answer.substr(0, known) : answer, watched);
}

/// The words of `text` that are most like `wanted`. Empty if none are a slip away from it.
std::string_view likestPart(std::string_view text, std::string_view wanted) {
  constexpr std::size_t longestSearched = 2000;
  constexpr std::size_t longestWanted = 100;
  text = text.substr(0, wanted.size() <= longestWanted ? longestSearched : 0);
  const auto isInWord = [&](std::size_t at) {
    const auto byte = static_cast<unsigned char>(at < text.size() ? text[at] : ' ');
    return byte >= 0x80 || std::isalnum(byte) != 0;
  };
  const auto isEdge = [&](std::size_t at) { return at == 0 || !isInWord(at - 1) || !isInWord(at); };
  const auto slack = (wanted.size() + 1) / 3;
  auto least = slack + 1;
  std::string_view likest;
  for (std::size_t begin = 0; begin < text.size(); ++begin) {
    const auto last = isEdge(begin) ? std::min(text.size(), begin + wanted.size() + slack) : 0;
    for (auto end = begin + wanted.size() - slack; end <= last; ++end) {
      const auto part = text.substr(begin, end - begin);
      if (const auto distance = isEdge(end) ? editDistance(part, wanted) : least;
          distance < least) {
        least = distance;
        likest = part;
      }
    }
  }
  return likest;
}

std::optional<Mismatch> mismatchIn(std::optional<Answers> answers, const Watched& watched) {
  const auto parting = answers ? partingOf(*answers) : std::nullopt;
  if (!answers || !parting) {
    return std::nullopt;
  }
  auto writes = answers->form == Answers::Form::Printed ? knownWrites(answers->got, watched)
                                                        : std::vector<Written>();
  return Mismatch{std::move(*answers), *parting, std::move(writes)};
}

}  // namespace

const Written* Mismatch::writeOf(std::size_t at) const {
  const auto found = std::ranges::upper_bound(writes, at, {}, &Written::end);
  return found != writes.end() ? &*found : nullptr;
}

std::set<std::size_t> Mismatch::seams() const {
  std::set<std::size_t> all;
  for (const auto& write : writes) {
    all.insert(all.end(), write.end);
  }
  return all;
}

std::set<std::size_t> Mismatch::numbersInWording() const {
  const auto expected = asciiLowerCased(answers.expected.substr(0, mostBytesOfPrompts));
  const auto wanted = tokensOf(expected);
  const auto isWanted = [&](const Token& token) {
    return token.kind == Token::Kind::Word &&
           std::ranges::count(wanted, asciiLowerCased(std::string(token.text)), &Token::text) > 0;
  };
  std::set<std::size_t> all;
  for (const auto& write : writes) {
    if (write.end > mostBytesOfPrompts) {
      break;
    }
    const auto format = parseFormat(write.print->wording.value_or(""), Marking::Percent);
    const auto own = joined(format.texts, " ");
    const auto bounds = format.match(got(0, write.end), write.begin);
    // With no value and nothing after it, it is the answer itself.
    const bool isAnswer = format.slots.empty() && &write == &writes.back();
    if (!bounds || isAnswer || !holds(own, Token::Kind::Word) ||
        std::ranges::any_of(tokensOf(own), isWanted)) {
      continue;
    }
    for (std::size_t i = 0; i < bounds->size(); i += 2) {
      for (const auto& token : tokensOf(got((*bounds)[i], (*bounds)[i + 1]))) {
        if (token.kind == Token::Kind::Number) {
          all.insert(token.text.data() - answers.got.data());
        }
      }
    }
  }
  return all;
}

std::optional<Mismatch> mismatchOf(const Subject& subject, const Failure& failure,
                                   const Watched& watched) {
  return mismatchIn(
      answersOf(subject.suite, subject.solution.options, failure.test, failure.judgement), watched);
}

std::optional<Mismatch> nearMissOf(const Failure& failure, const Watched& watched) {
  const auto& check = failure.test.checks.at(failure.judgement.check);
  const auto& got = failure.judgement.answer;
  const bool lacksText =
      check.match == Match::Contains && failure.judgement.verdict == Verdict::WrongAnswer;
  const auto part = lacksText ? likestPart(got, check.expected) : "";
  if (part.empty()) {
    return std::nullopt;
  }
  auto expected = got;
  expected.replace(part.data() - got.data(), part.size(), check.expected);
  return mismatchIn(Answers{std::move(expected), got, {Comparison::Mode::ByteForByte}}, watched);
}

}  // namespace grader
