#include "grader/languages/trials/records.hpp"

#include <fmt/format.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/languages/calls/wire.hpp"
#include "grader/languages/outcomes.hpp"

namespace grader {
namespace {

constexpr std::size_t longestTrialMessage = 1000;

/// A message's first line is its sentence, and the rest goes before the log.
Fault faultSaying(Verdict verdict, std::string_view pattern, std::string_view message,
                  const TrialRecord& record, std::size_t placeIndex) {
  message = trimmed(message);
  const auto headline = message.substr(0, message.find('\n'));
  const auto rest = std::string(message.substr(std::min(headline.size() + 1, message.size())));
  return {verdict, Message(pattern, excerpt(headline, longestTrialMessage)),
          excerpt(withLastLineEnd(rest) + record.text(placeIndex + 2)), costOfError(headline),
          record.place(placeIndex)};
}

TrialResult thrownIn(const TrialRecord& record) {
  const auto ancestry = record.text(0);
  const auto types = words(ancestry);
  const auto message = record.text(1);
  const auto headline =
      std::string(types.empty() ? "?" : types.front()) + (message.empty() ? "" : ": " + message);
  return {.ending = TrialResult::Ending::Threw,
          .fault = faultSaying(Verdict::RuntimeError, "threw {}", headline, record, 2),
          .thrown = {types.begin(), types.end()}};
}

Fault stopIn(const TrialRecord& record, const Limits& limits, const Language& language) {
  if (record.word == "crashed" || record.word == "exited") {
    auto fault =
        faultOfEnd({record.word == "exited" ? sandbox::Ending::Exited : sandbox::Ending::Signalled,
                    parseNumber<int>(record.text(0)).value_or(0)},
                   limits, language);
    fault.place = record.place(1);
    fault.log = excerpt(record.text(3));
    return fault;
  }
  if (record.word == "overflowed") {
    return {Verdict::RuntimeError, Message("ran out of stack, probably by endless recursion"),
            excerpt(record.text(2)), Duration(200), record.place(0)};
  }
  if (record.word == "slow") {
    return tooSlow(limits);
  }
  if (record.word == "idle") {
    return tooIdle(limits);
  }
  if (record.word == "memory") {
    return tooBig(limits);
  }
  throw DiagnosticError(
      Message("the harness wrote '{}', which means nothing here", excerpt(record.word, 80)));
}

}  // namespace

TrialRecord::TrialRecord(std::string_view line) {
  for (const auto part : words(line)) {
    const auto value = wire::decode(part, {Scalar::String});
    const auto* decoded = value ? std::get_if<std::string>(&value->content) : nullptr;
    (word.empty() ? word : fields.emplace_back()) = decoded != nullptr ? *decoded : part;
  }
}

std::string TrialRecord::text(std::size_t index) const {
  return index < fields.size() ? fields[index] : "";
}

Place TrialRecord::place(std::size_t index) const {
  return {excerpt(text(index), 300), parseNumber<std::size_t>(text(index + 1)).value_or(0)};
}

Message messageOfAbsence(std::string_view text) {
  constexpr std::string_view lookedFor = "looked for ";
  constexpr std::string_view found = "; found ";
  if (!text.starts_with(lookedFor)) {
    const auto end = text.find(found);
    return end == std::string_view::npos
               ? Message("{}", text)
               : Message("{}; found {}", text.substr(0, end), text.substr(end + found.size()));
  }
  text.remove_prefix(lookedFor.size());
  const auto end = text.find(found);
  return end == std::string_view::npos ? Message("looked for {}", text)
                                       : Message("looked for {}; found {}", text.substr(0, end),
                                                 text.substr(end + found.size()));
}

TrialResult resultOf(const TrialRecord& record, const Limits& limits, const Language& language) {
  using Ending = TrialResult::Ending;
  if (record.word == "passed") {
    return {Ending::Passed};
  }
  if (record.word == "skipped") {
    return {Ending::Skipped,
            Fault{Verdict::WrongAnswer, Message("was skipped, so nothing shows that it passes")}};
  }
  if (record.word == "failed") {
    const auto message = record.text(0);
    return {Ending::Failed,
            faultSaying(Verdict::WrongAnswer,
                        message.empty() ? "an assertion failed{}" : "the test says: {}", message,
                        record, 3),
            record.text(1), record.text(2)};
  }
  if (record.word == "threw") {
    return thrownIn(record);
  }
  if (record.word == "absent") {
    auto fault = faultSaying(Verdict::CompileError, "{}", record.text(0), record, 1);
    fault.cause = messageOfAbsence(fault.cause.text());
    return {Ending::Absent, std::move(fault)};
  }
  return {Ending::Stopped, stopIn(record, limits, language)};
}

Fault faultOfEnd(const sandbox::Outcome& outcome, const Limits& limits, const Language& language) {
  auto fault = faultOf(outcome, limits, language);
  if (fault &&
      (fault->verdict != Verdict::RuntimeError || outcome.ending != sandbox::Ending::Exited)) {
    fault->log.clear();  // A framework's last words may quote a hidden test.
    return *fault;
  }
  return {Verdict::RuntimeError,
          Message("ended the program, with code {}, instead of returning", outcome.code)};
}

std::string asWireString(std::string_view text) {
  std::string word = "x";
  for (const unsigned char byte : text) {
    word += fmt::format("{:02x}", byte);
  }
  return word;
}

}  // namespace grader
