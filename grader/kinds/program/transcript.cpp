#include "grader/kinds/program/transcript.hpp"

#include <algorithm>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"

namespace grader {
namespace {

/// What it printed after `typed` lines, until it next waited or ended.
std::string_view printedAfter(std::size_t typed, const sandbox::Outcome& outcome) {
  const auto& waits = outcome.waits;
  const auto upToNext = std::string_view(outcome.out)
                            .substr(0, typed < waits.size() ? waits[typed] : std::string::npos);
  return upToNext.substr(std::min(typed > 0 ? waits[typed - 1] : 0, upToNext.size()));
}

}  // namespace

std::string withoutPrompts(const sandbox::Outcome& outcome) {
  std::string answer;
  for (std::size_t typed = 1; typed < outcome.waits.size(); ++typed) {
    const auto printed = printedAfter(typed, outcome);
    answer += printed.substr(0, printed.rfind('\n') + 1);
  }
  return answer += printedAfter(outcome.waits.size(), outcome);
}

std::optional<std::string> withLastPrompt(const sandbox::Outcome& outcome, std::size_t linesTyped) {
  if (linesTyped == 0 || outcome.waits.size() <= linesTyped) {
    return std::nullopt;
  }
  sandbox::Outcome paused{
      .out = outcome.out,
      .waits = {outcome.waits.begin(),
                outcome.waits.begin() + static_cast<std::ptrdiff_t>(linesTyped)}};
  const bool endsThere =
      trimmed(std::string_view(outcome.out)
                  .substr(std::min(outcome.waits[linesTyped], outcome.out.size())))
          .empty();
  return endsThere ? std::optional(withoutPrompts(paused)) : std::nullopt;
}

bool endsSilently(const sandbox::Outcome& outcome) {
  return trimmed(printedAfter(outcome.waits.size(), outcome)).empty();
}

void dropQuotedSource(std::string& printed, std::size_t from) {
  const auto start = printed.find("Traceback (most recent call last):", from);
  if (start == std::string::npos) {
    return;
  }
  std::string kept;
  for (const auto line : lines(std::string_view(printed).substr(start))) {
    kept += line.starts_with("  ") ? "" : withLastLineEnd(line);
  }
  printed.replace(start, std::string::npos, kept);
}

std::vector<Output> repliesTo(const std::vector<std::string>& sends,
                              const sandbox::Outcome& outcome) {
  std::vector<Output> replies{
      {replyCheckPrefix + std::to_string(0), std::string(printedAfter(0, outcome))}};
  std::size_t typed = 0;
  std::optional<Fault> unread;
  for (const auto& send : sends) {
    Output reply{replyCheckPrefix + std::to_string(replies.size())};
    const auto first = typed + 1;
    typed = first + std::ranges::count(send, '\n');
    for (auto line = first; line <= std::min(typed, outcome.waits.size()); ++line) {
      reply.text += printedAfter(line, outcome);
    }
    if (first > outcome.waits.size()) {
      unread = unread.value_or(
          Fault{Verdict::WrongAnswer, Message("ended without reading '{}'", excerpt(send, 80))});
      reply.ifUnexpected = unread;
      reply.exists = false;
    }
    replies.push_back(std::move(reply));
  }
  return replies;
}

}  // namespace grader
