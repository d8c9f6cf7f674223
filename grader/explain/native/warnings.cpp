#include "grader/explain/native/warnings.hpp"

#include <algorithm>
#include <array>

#include "grader/base/text/printable.hpp"
#include "grader/explain/native/format_slip.hpp"
#include "grader/explain/native/signs.hpp"
#include "grader/languages/native/plan.hpp"

namespace grader::native {
namespace {

using Harm = WarnedSlip::Harm;

Message aboutCondition(const Remark& warning) {
  const auto comparesAddresses = Message(
      "this compares where texts are kept, not what they say: use `strcmp`, or single quotes for a "
      "character");
  const auto isConstant = Message("this condition has the same result whatever the values are");
  const auto comma = Message(
      "what stands before this `,` is ignored: conditions are joined with `&&` or `{}`", "||");
  const std::array<Sign, 11> signs{{
      {"assignment used as truth value",
       Message("this condition assigns with `=`; a comparison is written `==`")},
      {"comparisons like 'X<=Y<=Z'",
       Message("comparisons cannot be chained: write `a < b && b < c`, not `a < b < c`")},
      {"empty body in an 'if'",
       Message("the `;` straight after this `if` ends it, so what follows always runs")},
      {"comparison with string literal", comparesAddresses},
      {"comparison between two arrays", comparesAddresses},
      {"collectively exhaustive tests", isConstant},
      {"mutually exclusive tests", isConstant},
      {"self-comparison always", isConstant},
      {"applied to non-boolean constant", isConstant},
      {"left-hand operand of comma", comma},
      {"left operand of comma", comma},
  }};
  return plainly(warning.text, signs);
}

Message aboutValue(const Remark& warning) {
  const std::array<Sign, 5> signs{{
      {"multi-character character constant",
       Message("single quotes hold one character; a text needs double quotes")},
      {"[-Wsizeof-array-argument]",
       Message("`sizeof` of an array parameter gives the size of a pointer, not of the array")},
      {"[-Wsequence-point]",
       Message("this changes `{}` and uses it again in one expression, in no fixed order",
               excerpt(warning.quoted(), 80))},
      {"when argument is of floating-point type",
       Message("`{}` drops the decimals of its argument: use `fabs`", warning.quoted())},
      {"arithmetic in operand of '^'", Message("`^` is not a power: multiply, or use `pow`")},
  }};
  return plainly(warning.text, signs);
}

/// Reads one run's warnings. The source is only asked what stands where the compiler points.
class SlipFinder {
 public:
  SlipFinder(const Subject& subject, const TracedRun& run)
      : run_(run), plan_{.files = subject.solution.files} {}

  /// Its `why` is empty if the warning tells of none.
  WarnedSlip slipOf(const Remark& warning) const {
    const auto& text = warning.text;
    if (auto why = aboutCondition(warning); !why.empty() && run_.map.ranNear(warning.place)) {
      return slipAt(warning, std::move(why));
    }
    if (text.ends_with("[-Wshadow]")) {
      return idleNamesake(warning);
    }
    // These two may leave no code of their own.
    if (contains(text, " no effect") && !startsFor(warning.place) &&
        run_.map.ranNear(warning.place)) {
      return slipAt(warning, Message("this computes a value and does nothing with it"));
    }
    if (contains(text, "unsigned expression in '>= 0' is always true") &&
        run_.map.ranNear(warning.place)) {
      return slipAt(
          warning,
          Message("an unsigned value is never below 0, so this `>= 0` always holds: use an `int`"),
          Harm::ToMemory, "before-start");
    }
    if (!run_.map.ran(warning.place)) {
      return {};
    }
    if (text.ends_with("[-Wreturn-local-addr]")) {  // GCC returns null in its place.
      return slipAt(
          warning,
          Message("this returns the address of a local variable, which ends with the function"),
          Harm::Always, "null");
    }
    if (text.starts_with("format '")) {
      return formatSlip(warning, run_);
    }
    if (text.starts_with("too many arguments for format")) {
      return slipAt(warning,
                    Message("the format has no place for one of the values that it is given"),
                    Harm::ToItsOutput);
    }
    if (text.starts_with("passing argument") && contains(text, "makes pointer from integer")) {
      return slipAt(warning,
                    Message("`{}` needs an array or an address here, but is given a single value",
                            excerpt(warning.quoted(), 80)),
                    Harm::ToMemory);
    }
    if (text.starts_with("passing argument") && contains(text, "incompatible pointer type")) {
      return tableAsPointers(warning);
    }
    if (contains(text, "clause does not guard") && leavesOutBlock(warning)) {
      return slipAt(warning, Message("this `{}` ends before the block below it: look for a `;` "
                                     "straight after its `)`",
                                     warning.quoted()));
    }
    return slipAt(warning, aboutValue(warning));
  }

 private:
  /// `for (i; ...)` is harmless. C's compiler points at its `for`, and C++'s at its `i`.
  bool startsFor(const Place& place) const {
    const auto line = plan_.lineAt(place);
    const auto offset = plan_.offsetAt(place);
    return line.substr(offset).starts_with("for") || trimmed(line.substr(0, offset)).ends_with('(');
  }

  /// A member or an outer variable is declared anew where it was to be given a value. A parameter
  /// gets no warning for being unused.
  WarnedSlip idleNamesake(const Remark& warning) const {
    const auto& place = warning.place;
    const bool isIdle = std::ranges::any_of(run_.log.warnings, [&](const Remark& other) {
      return other.place.file == place.file && other.place.line == place.line &&
             other.text.starts_with("unused variable") && other.name() == warning.name();
    });
    const auto rest = plan_.lineAt(place).substr(plan_.offsetAt(place));
    const auto declarator = replaced(rest.substr(0, rest.find_first_of(",;")), " ", "");
    // One that only starts at zero is more likely a leftover.
    if (!isIdle || !contains(declarator, "=") || declarator.ends_with("=0") ||
        !run_.map.ranNear(place)) {
      return {};
    }
    return slipAt(
        warning,
        Message("this makes a new `{}`, and the one outside keeps its value: leave out the type",
                excerpt(warning.name(), 80)));
  }

  /// From the note `expected 'int **' but argument is of type 'int (*)[2]'`.
  WarnedSlip tableAsPointers(const Remark& warning) const {
    const auto note = std::ranges::find_if(run_.log.notes, [&](const Remark& each) {
      return each.text.starts_with("expected '") && each.quoted().ends_with("**") &&
             contains(quotedAfter(each.text, "is of type"), "(*)[") &&
             plan_.find(each.place.file) != nullptr;
    });
    if (note == run_.log.notes.end()) {
      return {};
    }
    return {{note->place.file, note->place.line,
             Message("a two-dimensional array is no `{}`: declare this parameter as the array is",
                     excerpt(note->quoted(), 80))},
            Harm::ToMemory,
            warning.place};
  }

  /// Bad indentation alone is common in right programs. A block that nothing guards is not.
  bool leavesOutBlock(const Remark& warning) const {
    const auto note = std::ranges::find_if(run_.log.notes, [&](const Remark& each) {
      return each.text.starts_with("...this statement") && each.place.file == warning.place.file &&
             each.place.line >= warning.place.line;
    });
    return note != run_.log.notes.end() && warning.quoted() != "else" &&
           plan_.lineAt(note->place).substr(plan_.offsetAt(note->place)).starts_with('{');
  }

  const TracedRun& run_;
  Plan plan_;
};

bool tellsOfMissingReturn(const Remark& warning) {
  return warning.text.starts_with("control reaches end of non-void") ||
         warning.text.starts_with("no return statement in function") ||
         warning.text.starts_with("'return' with no value");
}

}  // namespace

WarnedSlip slipAt(const Remark& warning, Message why, Harm harm, std::string leadsTo) {
  return {{warning.place.file, warning.place.line, std::move(why)},
          harm,
          warning.place,
          std::move(leadsTo)};
}

std::vector<std::string> tellingWarningFlags(bool isC) {
  std::vector<std::string> flags{"-Wformat",
                                 "-Wparentheses",
                                 "-Wempty-body",
                                 "-Wunused-value",
                                 "-Waddress",
                                 "-Wlogical-op",
                                 "-Wtautological-compare",
                                 "-Wsequence-point",
                                 "-Wreturn-type",
                                 "-Wmisleading-indentation"};
  if (isC) {
    flags.emplace_back("-Wabsolute-value");
  } else {
    flags.insert(flags.end(), {"-Wshadow", "-Wunused-variable", "-Wtype-limits"});
  }
  return flags;
}

std::vector<WarnedSlip> slipsIn(const Subject& subject, const TracedRun& run) {
  const SlipFinder finder(subject, run);
  std::vector<WarnedSlip> slips;
  for (const auto& warning : run.log.warnings) {
    if (auto slip = finder.slipOf(warning); !slip.suspect.why.empty()) {
      slips.push_back(std::move(slip));
    }
  }
  return slips;
}

std::vector<Suspect> unsetVariablesIn(const TracedRun& run) {
  std::vector<Suspect> found;
  for (const auto& warning : run.log.warnings) {
    // GCC spells what has no name of its own, such as a cell of the heap, in its own terms.
    const auto name = warning.quoted();
    if (warning.text.ends_with("uninitialized]") && run.map.ran(warning.place) && !name.empty() &&
        name.find_first_of("*<(") == std::string::npos) {
      found.push_back({warning.place.file, warning.place.line,
                       Message("`{}` is read before it is given a value", excerpt(name, 80))});
    }
  }
  return found;
}

std::optional<Suspect> missingReturnIn(const TracedRun& run) {
  constexpr int mostFunctions = 4;
  int tried = 0;
  for (const auto& warning : run.log.warnings) {
    const auto function = plainName(warning.function);
    const auto range = run.map.rangeOf(function);
    if (!tellsOfMissingReturn(warning) || function == "main" || !range || run.wasStopped() ||
        ++tried > mostFunctions) {
      continue;
    }
    const auto changesAnswer = [&](std::uint8_t leftover) {
      const auto other = run.again({.leftover = leftover, .function = *range});
      return other.verdict != run.judgement.verdict || other.answer != run.judgement.answer;
    };
    // Garbage from elsewhere differs in every run.
    if (changesAnswer(1) && !changesAnswer(0)) {
      return Suspect{warning.place.file, warning.place.line,
                     Message("`{}` ends here without returning a value", excerpt(function, 80))};
    }
  }
  return std::nullopt;
}

}  // namespace grader::native
