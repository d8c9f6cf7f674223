#include "grader/languages/trials/test_parts.hpp"

#include "grader/base/text/strings.hpp"
#include "grader/languages/trials/records.hpp"

namespace grader {

std::vector<TestPart> parseTestParts(std::string_view text) {
  std::vector<TestPart> parts;
  for (const auto line : lines(trimmed(text))) {
    const TrialRecord record(line);
    const auto names = words(record.fields.at(2));
    parts.push_back({named<TestPart::Role>(record.word).value(),
                     parseNumber<std::size_t>(record.text(0)).value(),
                     parseNumber<std::size_t>(record.text(1)).value(),
                     {names.begin(), names.end()},
                     record.text(3)});
  }
  return parts;
}

}  // namespace grader
