#include "grader/explain/native/trace.hpp"

#include <algorithm>
#include <charconv>
#include <span>

#include "grader/base/text/strings.hpp"
#include "grader/languages/native/trials/hex.hpp"

namespace grader::native {
namespace {

using TraceWords = std::span<const std::string_view>;

std::uint64_t numberInTrace(std::string_view word) {
  std::uint64_t number = 0;
  std::from_chars(word.data(), word.data() + word.size(), number, 16);
  return number;
}

std::optional<std::string> textInTrace(std::string_view word) {
  const bool isText = word.starts_with('x') && word.size() % 2 == 1 &&
                      word.find_first_not_of("0123456789abcdef", 1) == std::string_view::npos;
  return isText ? std::optional(fromWord(word)) : std::nullopt;
}

Stack stackInTrace(TraceWords parts) {
  Stack stack;
  std::ranges::transform(parts, std::back_inserter(stack), numberInTrace);
  return stack;
}

void addTracedPrint(Trace& trace, TraceWords parts) {
  const auto text = textInTrace(parts[0]).value_or("");
  trace.printed += text;
  TracedPrint print{trace.printed.size(), textInTrace(parts[1]), stackInTrace(parts.subspan(2))};
  // `puts` writes its line end apart.
  if (auto* last = trace.prints.empty() ? nullptr : &trace.prints.back();
      last != nullptr && text == "\n" && last->stack == print.stack && last->wording &&
      !print.wording) {
    last->end = print.end;
    *last->wording += text;
    return;
  }
  // One character comes by value, so nothing shows whether the source spells it.
  if (!print.wording && text.size() > 1) {
    print.wording = "";
  }
  trace.prints.push_back(std::move(print));
}

void addTraceLine(Trace& trace, std::string_view kind, TraceWords parts) {
  if (kind == "start") {
    trace = {.program = textInTrace(parts[0]).value_or("")};
  } else if (kind == "block") {
    trace.blocks.insert(numberInTrace(parts[0]));
  } else if (kind == "reached") {
    trace.reached.insert(numberInTrace(parts[0]));
  } else if (kind == "repeats") {
    trace.repeats.insert(numberInTrace(parts[0]));
  } else if (kind == "print" && parts.size() >= 2) {
    addTracedPrint(trace, parts);
  } else if (parts.size() >= 2) {
    trace.events.push_back({std::string(kind), static_cast<std::int64_t>(numberInTrace(parts[0])),
                            textInTrace(parts[1]).value_or(""), stackInTrace(parts.subspan(2)),
                            trace.printed.size()});
  }
}

}  // namespace

Stack repeatedIn(const Stack& stack) {
  const auto times = [&](Address call) { return std::ranges::count(stack, call); };
  Stack repeated;
  std::ranges::copy_if(stack, std::back_inserter(repeated),
                       [&](Address call) { return times(call) > 1; });
  std::ranges::stable_sort(repeated, std::greater(), times);
  return repeated;
}

const Event* Trace::find(std::string_view kind) const {
  const auto found = std::ranges::find(events.rbegin(), events.rend(), kind, &Event::kind);
  return found != events.rend() ? &*found : nullptr;
}

std::set<Address> Trace::addresses() const {
  auto all = blocks;
  all.insert(reached.begin(), reached.end());
  all.insert(repeats.begin(), repeats.end());
  for (const auto& print : prints) {
    all.insert(print.stack.begin(), print.stack.end());
  }
  for (const auto& event : events) {
    all.insert(event.stack.begin(), event.stack.end());
  }
  return all;
}

Trace parseTrace(std::string_view text) {
  Trace trace;
  for (const auto line : lines(text.substr(0, text.rfind('\n') + 1))) {
    if (const auto parts = words(line); parts.size() >= 2) {
      addTraceLine(trace, parts.front(), std::span(parts).subspan(1));
    }
  }
  return trace;
}

}  // namespace grader::native
