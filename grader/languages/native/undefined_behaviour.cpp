#include "grader/languages/native/undefined_behaviour.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"

namespace grader::native {
namespace {

constexpr std::size_t maxChanceWarnings = 5;
constexpr std::string_view exemption = "__attribute__((uninitialized)) ";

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

/// So that an edit leaves the columns of the next ones true.
std::vector<Remark> lastFirst(const CompilerLog& log) {
  auto warnings = log.warnings;
  std::ranges::stable_sort(warnings, std::greater(),
                           [](const Remark& warning) { return warning.place.column; });
  return warnings;
}

/// Past the brackets that start at `at`; `npos` if there are none, or they go on to another line.
std::size_t endOfBrackets(std::string_view line, std::size_t at) {
  auto end = std::string_view::npos;
  for (int depth = 0; at < line.size() && (depth > 0 || contains("[ \t", line.substr(at, 1)));
       ++at) {
    depth += (line[at] == '[' ? 1 : 0) - (line[at] == ']' ? 1 : 0);
    end = depth == 0 && line[at] == ']' ? at + 1 : end;
  }
  return at < line.size() && (line[at] == ',' || line[at] == ';') ? end : std::string_view::npos;
}

/// An array whose size is known only when it runs gets a second declarator, which zeroes its start.
bool zeroOnlyTheStart(Plan& plan, const Remark& warning, bool isCpp) {
  std::string line(plan.lineAt(warning.place));
  const auto name = warning.name();
  for (auto at = line.find(name, plan.offsetAt(warning.place));
       !name.empty() && at != std::string::npos; at = line.find(name, at + 1)) {
    const auto end = endOfBrackets(line, at + name.size());
    const unsigned char before = at > 0 ? line[at - 1] : ' ';
    if (end == std::string::npos || std::isalnum(before) != 0 || before == '_') {
      continue;
    }
    line.insert(end,
                fmt::format(", *grader_{0} = (__typeof__(grader_{0}))__builtin_memset("
                            "(void*){0}, 0, {1} * (sizeof {0} < 4096 ? sizeof {0} : 4096))",
                            name, isCpp ? "__is_trivial(__typeof__(*grader_" + name + "))" : "1"));
    plan.replaceLine(warning.place, line.insert(at, exemption));
    return true;
  }
  return false;
}

}  // namespace

std::vector<Diagnostic> chanceWarnings(const CompilerLog& log, const Plan& plan) {
  if (plan.isTraced) {
    return {{.log = log.shown}};
  }
  std::vector<Diagnostic> warnings;
  for (const auto& warning : log.warnings) {
    const auto message = chanceIn(warning);
    const auto line = plan.lineAt(warning.place);
    if (!message.empty() && !line.empty() && isStudents(warning.place.file) &&
        warnings.size() < maxChanceWarnings &&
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

bool leaveLargeArraysAlone(Plan& plan, const CompilerLog& log, Bytes memory, bool isCpp) {
  bool changed = false;
  for (const auto& warning : lastFirst(log)) {
    if (warning.function.empty()) {
      continue;
    }
    if (warning.text.ends_with("[-Wvla]") && !warning.isInMain()) {
      changed |= zeroOnlyTheStart(plan, warning, isCpp);
    } else if (warning.text.ends_with("[-Wlarger-than=]")) {
      const auto parts = words(warning.text);  // size of 'name' 400000 bytes
      const auto size = parseNumber<std::uint64_t>(parts.size() > 3 ? parts[3] : "").value_or(0);
      if (!warning.isInMain() || size > memory.count / 16) {
        changed |= insertAt(plan, warning.place, warning.name(), exemption);
      }
    }
  }
  return changed;
}

bool supplyReturns(Plan& plan, const CompilerLog& log) {
  // The tracer's value is zero too, unless it is to show whether the value is used.
  const auto* statement =
      plan.isTraced
          ? R"(extern int graderLeftover __asm__("graderLeftover"); return graderLeftover; )"
          : "return {}; ";
  bool changed = false;
  for (const auto& warning : lastFirst(log)) {
    if (isAboutNoReturn(warning)) {
      changed |= insertAt(plan, warning.place, "}", statement);
    }
  }
  return changed;
}

}  // namespace grader::native
