#include "grader/explain/output/mismatch.hpp"

#include <algorithm>
#include <ranges>
#include <string>
#include <utility>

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
  auto answers =
      answersOf(subject.suite, subject.solution.options, failure.test, failure.judgement);
  const auto parting = answers ? partingOf(*answers) : std::nullopt;
  if (!answers || !parting) {
    return std::nullopt;
  }
  auto writes = answers->form == Answers::Form::Printed ? knownWrites(answers->got, watched)
                                                        : std::vector<Written>();
  return Mismatch{std::move(*answers), *parting, std::move(writes)};
}

}  // namespace grader
