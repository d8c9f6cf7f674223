#include "grader/languages/native/undefined_behaviour.hpp"

#include <algorithm>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"

namespace grader::native {
namespace {

constexpr std::size_t maxChanceWarnings = 5;

bool isAboutNoReturn(const Remark& warning) {
  return warning.text.starts_with("no return statement in function");
}

bool isAboutBareReturn(const Remark& warning) {
  return warning.text.starts_with("'return' with no value");
}

Message chanceIn(const Remark& warning) {
  if (warning.text.ends_with("uninitialized]")) {
    // GCC spells what has no name of its own, such as a cell of the heap, in its own terms.
    const auto name = warning.quoted();
    return name.empty() || name.find_first_of("*<(") != std::string::npos
               ? Message(
                     "a value may be used here before it is set, which leaves the result to "
                     "chance")
               : Message(
                     "{} may be used before it is given a value, which leaves the result to "
                     "chance",
                     name);
  }
  const auto function = plainName(warning.function);
  if ((isAboutNoReturn(warning) || isAboutBareReturn(warning) ||
       warning.text.starts_with("control reaches end of non-void")) &&
      !function.empty() && function != "main" && !function.starts_with("grader")) {
    return Message("{} can end without returning a value", function);
  }
  return {};
}

bool insertAt(Plan& plan, const Place& place, std::string_view expected, std::string_view text) {
  std::string line(plan.lineAt(place));
  const auto offset = plan.offsetAt(place);
  if (expected.empty() || !line.substr(offset).starts_with(expected)) {
    return false;
  }
  plan.replaceLine(place, line.insert(offset, text));
  return true;
}

}  // namespace

std::vector<Diagnostic> chanceWarnings(const CompilerLog& log, const Plan& plan) {
  std::vector<Diagnostic> warnings;
  for (const auto& warning : log.warnings) {
    const auto message = chanceIn(warning);
    const auto line = plan.lineAt(warning.place);
    if (!message.empty() && !line.empty() && warnings.size() < maxChanceWarnings &&
        std::ranges::count(warnings, message, &Diagnostic::message) == 0) {
      warnings.push_back(
          {message,
           {.file = warning.place.file, .line = warning.place.line, .sourceLine = excerpt(line)}});
    }
  }
  return warnings;
}

bool mainIsVoid(const CompilerLog& log) {
  return std::ranges::any_of(log.warnings, [](const Remark& warning) {
    return warning.text.starts_with("return type of 'main' is not 'int'");
  });
}

bool mainReturnsNothing(const CompilerLog& log) {
  return std::ranges::any_of(log.warnings, [](const Remark& warning) {
    return isAboutBareReturn(warning) && warning.isInMain();
  });
}

bool leaveLargeArraysAlone(Plan& plan, const CompilerLog& log, Bytes memory) {
  bool changed = false;
  // From the last, so that the columns of those before it stay true.
  for (auto at = log.warnings.rbegin(); at != log.warnings.rend(); ++at) {
    if (!at->text.ends_with("[-Wlarger-than=]") || at->function.empty()) {
      continue;
    }
    const auto parts = words(at->text);  // size of 'name' 400000 bytes
    const auto size = parseNumber<std::uint64_t>(parts.size() > 3 ? parts[3] : "").value_or(0);
    if (!at->isInMain() || size > memory.count / 16) {
      changed |= insertAt(plan, at->place, at->name(), "__attribute__((uninitialized)) ");
    }
  }
  return changed;
}

bool supplyReturns(Plan& plan, const CompilerLog& log) {
  bool changed = false;
  for (auto at = log.warnings.rbegin(); at != log.warnings.rend(); ++at) {
    if (isAboutNoReturn(*at)) {
      changed |= insertAt(plan, at->place, "}", "return {}; ");
    }
  }
  return changed;
}

}  // namespace grader::native
