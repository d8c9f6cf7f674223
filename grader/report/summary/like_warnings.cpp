#include "grader/report/summary/like_warnings.hpp"

#include <cstddef>
#include <map>
#include <string>
#include <utility>

#include "grader/base/text/printable.hpp"

namespace grader {

std::vector<Diagnostic> withLikeWarningsJoined(const std::vector<Diagnostic>& warnings,
                                               const Wording& say) {
  constexpr std::size_t mostApart = 3;
  using WarningKind = std::pair<std::string, std::string>;
  const auto kindOf = [](const Diagnostic& one) {
    return WarningKind(one.message.pattern, one.place.file);
  };
  const auto fitsOnALine = [](const Diagnostic& one) {
    return one.log.empty() && one.place.line > 0;
  };
  std::map<WarningKind, std::size_t> counts;
  for (const auto& warning : warnings) {
    counts[kindOf(warning)] += fitsOnALine(warning) ? 1 : 0;
  }
  std::vector<Diagnostic> shown;
  std::map<WarningKind, std::size_t> firsts;
  for (const auto& warning : warnings) {
    const auto kind = kindOf(warning);
    const bool isOneOfMany = fitsOnALine(warning) && counts.at(kind) > mostApart;
    if (!isOneOfMany || firsts.emplace(kind, shown.size()).second) {
      shown.push_back(warning);
    } else {
      shown.at(firsts.at(kind)).log += say("line {}", warning.place.line) + ": " +
                                       printable(say.translated(warning).message.text()) + "\n";
    }
  }
  return shown;
}

}  // namespace grader
