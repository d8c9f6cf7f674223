#include "grader/explain/turing/inspection.hpp"

#include <map>
#include <string>
#include <utility>

namespace grader::explain_turing {
namespace {

constexpr std::size_t mostBytesInspected = 1U << 20U;
constexpr std::size_t mostCellsInspected = 400'000;
constexpr std::size_t mostStatesInspected = 20'000;
constexpr std::size_t mostSymbolsInspected = 1000;
constexpr std::size_t mostQuestionsToChecker = 60;

/// A teacher's checker is a program, so it is asked little. After that only the expected tape, or
/// one that it has accepted, is right.
auto sparingChecker(const CheckedSuite& suite) {
  return [&suite, known = std::map<std::pair<const Case*, std::string>, bool>()](
             const Case& test, std::string_view tape) mutable {
    const std::pair key(&test, std::string(tape));
    if (!known.contains(key) && known.size() < mostQuestionsToChecker) {
      known[key] = suite.accepts(test, tape);
    }
    return known.contains(key) && known.at(key);
  };
}

bool isTooLarge(std::string_view text) {
  if (text.size() > mostBytesInspected) {
    return true;
  }
  const auto machine = turing::compile(text, "");
  return machine.program.rules.empty() || machine.table.size() > mostCellsInspected ||
         machine.program.expandedRules > mostCellsInspected ||
         machine.states.size() > mostStatesInspected || machine.width() > mostSymbolsInspected;
}

}  // namespace

Inspection::Inspection(std::string_view text, Demands demands)
    : table(text, symbolsOf(demands)), trials(table, std::move(demands)), coverage(trials) {}

std::unique_ptr<Inspection> inspect(const CheckedSuite& suite, std::string_view text,
                                    std::vector<const Case*> cases) {
  if (isTooLarge(text)) {
    return nullptr;
  }
  Demands demands{
      std::move(cases),
      [&suite](const Case& test, std::string_view tape) { return suite.accepts(test, tape); },
      suite.problem().limits.steps};
  if (suite.problem().checker) {
    demands.accepts = sparingChecker(suite);
  }
  auto inspection = std::make_unique<Inspection>(text, std::move(demands));
  return inspection->trials.failing().empty() ? nullptr : std::move(inspection);
}

}  // namespace grader::explain_turing
