#include "grader/languages/trials/records.hpp"

#include "grader/base/text/unicode.hpp"
#include "tests/fuzz/target.hpp"

extern "C" int recordsFuzzTarget(const std::uint8_t* data, std::size_t size) {
  using namespace grader;
  const auto line = fuzz::asText(data, size);
  fuzz::require(TrialRecord("absent " + asWireString(line)).text(0) == line,
                "a text reads back as it was written");
  try {
    const TrialRecord record(line);
    const auto result = resultOf(record, Limits(), Language());
    fuzz::require(result.fault || record.word == "passed", "only a pass has no fault");
    fuzz::require(!result.fault || isUtf8(result.fault->cause.text() + result.fault->log),
                  "a fault can be stored");
  } catch (const DiagnosticError& error) {
    fuzz::require(!error.diagnostic().message.empty(), "an unknown record is named");
  }
  return 0;
}
