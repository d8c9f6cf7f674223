#include "grader/explain/native/hang.hpp"

#include <algorithm>

#include "grader/base/text/pattern.hpp"

namespace grader::native {
namespace {

/// A loop with a condition at its top jumps back from that line. No code belongs to the top of a
/// `while (1)`, so that is the nearest line above its body that opens a loop and is not an inner
/// one.
std::size_t topOfLoop(const Subject& subject, const TracedRun& run, const SourceLine& start,
                      const SourceLine& end) {
  static const Pattern opening(R"(^[\s{}]*(while|for)\b)");
  static const Pattern doWhile(R"(\bwhile\b)");
  if (end.line <= start.line) {
    return end.line;
  }
  const auto repeats = [&](std::size_t line) {
    return std::ranges::any_of(run.trace.repeats, [&](Address address) {
      const auto* place = run.map.at(address);
      return place != nullptr && place->file == start.file && place->line == line;
    });
  };
  constexpr std::size_t reach = 8;
  const bool endsInCondition = doWhile.isIn(subject.line(end.file, end.line));
  for (auto line = start.line; !endsInCondition && line > 0 && line + reach > start.line; --line) {
    if (opening.isIn(subject.line(start.file, line)) && !repeats(line)) {
      return line;
    }
  }
  return end.line;
}

}  // namespace

std::optional<Suspect> hangIn(const Subject& subject, const TracedRun& run) {
  if (const auto* loop = run.trace.find("loop"); loop != nullptr && loop->stack.size() == 2) {
    const auto* end = run.map.at(loop->stack[0]);
    const auto* start = run.map.at(loop->stack[1]);
    if (start != nullptr && end != nullptr) {
      return Suspect{end->file, topOfLoop(subject, run, *start, *end),
                     Message("this loop does not end, or takes far too long")};
    }
  }
  const auto* limit = run.trace.find("limit");
  if (const auto* call = limit != nullptr ? run.map.firstIn(repeatedIn(limit->stack)) : nullptr) {
    return Suspect{call->file, call->line,
                   Message("this recursion does not end, or makes far too many calls")};
  }
  return std::nullopt;
}

}  // namespace grader::native
