#include "grader/explain/native/warnings.hpp"

#include <algorithm>
#include <array>

#include "grader/explain/native/signs.hpp"

namespace grader::native {
namespace {

/// Types that a format treats alike give the same text.
std::string formatClassOf(std::string_view type) {
  if (contains(type, "*")) {
    auto target = std::string(type.substr(0, type.find_first_of("(*")));
    for (const auto* word : {"const", "volatile", "unsigned", "signed", " "}) {
      target = replaced(target, word, "");
    }
    return replaced(target, "longlong", "long") + "*";
  }
  return contains(type, "double") || contains(type, "float") ? std::string(type) : "whole";
}

/// From `format '%d' expects argument of type 'int', but argument 2 has type 'long_t' {aka
/// 'long'}`.
Message formatSlip(const Remark& warning) {
  const auto conversion = warning.quoted();
  if (contains(warning.text, "expects a matching")) {
    return Message("the format has `{}`, but no value is given for it", conversion);
  }
  const auto wanted = quotedAfter(warning.text, "expects argument of type");
  const auto given =
      quotedAfter(warning.text, contains(warning.text, "{aka") ? "{aka" : " has type");
  if (wanted.empty() || conversion == "%p" || formatClassOf(wanted) == formatClassOf(given)) {
    return {};
  }
  if (wanted.ends_with('*') && !contains(given, "*") && !conversion.ends_with('s')) {
    return Message("`{}` needs the address of a variable: is an `&` missing?", conversion);
  }
  return Message("`{}` is for a value of type `{}`, but it is given one of type `{}`", conversion,
                 wanted, given);
}

Message slipIn(const Remark& warning) {
  const auto& text = warning.text;
  if (text.starts_with("format '")) {
    return formatSlip(warning);
  }
  const auto comparesAddresses = Message(
      "this compares where texts are kept, not what they say: use `strcmp`, or single quotes for a "
      "character");
  const auto isConstant = Message("this condition has the same result whatever the values are");
  const std::array<Sign, 16> signs{{
      {"too many arguments for format",
       Message("the format has no place for one of the values that it is given")},
      {"assignment used as truth value",
       Message("this condition assigns with `=`; a comparison is written `==`")},
      {"comparisons like 'X<=Y<=Z'",
       Message("comparisons cannot be chained: write `a < b && b < c`, not `a < b < c`")},
      {"empty body in an 'if'",
       Message("the `;` straight after this `if` ends it, so what follows always runs")},
      {"statement with no effect",
       Message("this statement computes a value and does nothing with it")},
      {"statement has no effect",
       Message("this statement computes a value and does nothing with it")},
      {"comparison with string literal", comparesAddresses},
      {"comparison between two arrays", comparesAddresses},
      {"multi-character character constant",
       Message("single quotes hold one character; a text needs double quotes")},
      {"collectively exhaustive tests", isConstant},
      {"mutually exclusive tests", isConstant},
      {"self-comparison always", isConstant},
      {"address of local variable",
       Message("this returns the address of a local variable, which ends with the function")},
      {"reference to local variable",
       Message("this returns the address of a local variable, which ends with the function")},
      {"[-Wsizeof-array-argument]",
       Message("`sizeof` of an array parameter gives the size of a pointer, not of the array")},
      {"[-Wsequence-point]",
       Message("this changes `{}` and uses it again in one expression, in no fixed order",
               warning.quoted())},
  }};
  return plainly(text, signs);
}

}  // namespace

std::vector<std::string> tellingWarningFlags() {
  return {"-Wformat",     "-Wparentheses", "-Wempty-body",           "-Wunused-value",
          "-Waddress",    "-Wlogical-op",  "-Wtautological-compare", "-Wsequence-point",
          "-Wreturn-type"};
}

std::vector<Suspect> slipsIn(const TracedRun& run) {
  std::vector<Suspect> slips;
  for (const auto& warning : run.log.warnings) {
    if (auto why = slipIn(warning); !why.empty() && run.map.ran(warning.place)) {
      slips.push_back({warning.place.file, warning.place.line, std::move(why)});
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
                       Message("`{}` is read before it is given a value", name)});
    }
  }
  return found;
}

std::optional<Suspect> missingReturnIn(const TracedRun& run) {
  for (const auto& warning : run.log.warnings) {
    const auto function = plainName(warning.function);
    const bool lacksValue = warning.text.starts_with("control reaches end of non-void") ||
                            warning.text.starts_with("'return' with no value");
    if (lacksValue && function != "main" && run.map.entered(function)) {
      return Suspect{warning.place.file, warning.place.line,
                     Message("`{}` can end here without returning a value", function)};
    }
  }
  return std::nullopt;
}

}  // namespace grader::native
