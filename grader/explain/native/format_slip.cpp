#include "grader/explain/native/format_slip.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/explain/native/signs.hpp"

namespace grader::native {
namespace {

/// A type, as far as a format cares.
struct FormatType {
  explicit FormatType(std::string_view type)
      : isPointer(contains(type, "*")), target(type.substr(0, type.find_first_of("(*"))) {
    for (const auto* word : {"const", "volatile", "unsigned", "signed", " "}) {
      target = replaced(target, word, "");
    }
    target = replaced(target, "longlong", "long");
  }

  /// In order of size, from 1; 0 if it is no whole number.
  std::ptrdiff_t width() const {
    constexpr std::array<std::string_view, 4> wholes{"char", "shortint", "int", "longint"};
    const auto* found = std::ranges::find(wholes, target);
    return found != wholes.end() ? found - wholes.begin() + 1 : 0;
  }

  bool operator==(const FormatType&) const = default;

  bool isPointer;
  std::string target;
};

bool printedWideNumber(const TracedRun& run, const Place& place) {
  return std::ranges::any_of(run.trace.events, [&](const Event& event) {
    const auto* line = event.kind == "wide" ? run.map.firstIn(event.stack) : nullptr;
    return line != nullptr && line->file == place.file && line->line == place.line;
  });
}

}  // namespace

/// From `format '%d' expects argument of type 'int', but argument 2 has type 'long_t' {aka
/// 'long'}`.
WarnedSlip formatSlip(const Remark& warning, const TracedRun& run) {
  using Harm = WarnedSlip::Harm;
  const auto conversion = excerpt(warning.quoted(), 80);
  if (contains(warning.text, "expects a matching")) {
    return slipAt(warning, Message("the format has `{}`, but no value is given for it", conversion),
                  Harm::ToItsOutput);
  }
  const auto wantedName = quotedAfter(warning.text, "expects argument of type");
  const auto givenName =
      quotedAfter(warning.text, contains(warning.text, "{aka") ? "{aka" : " has type");
  const FormatType wanted(wantedName);
  const FormatType given(givenName);
  const bool areWhole =
      wanted.width() > 0 && given.width() > 0 && wanted.isPointer == given.isPointer;
  if (wantedName.empty() || conversion == "%p" || wanted == given ||
      (areWhole && !wanted.isPointer && !printedWideNumber(run, warning.place))) {
    return {};
  }
  if (wanted.isPointer && !given.isPointer && !conversion.ends_with('s')) {
    return slipAt(warning,
                  Message("`{}` needs the address of a variable: is an `&` missing?", conversion));
  }
  // Reading into the start of a larger variable works, as long as the rest of it is zero.
  const bool mostlyWorks = areWhole && wanted.isPointer && wanted.width() < given.width();
  return slipAt(warning,
                Message("`{}` is for a value of type `{}`, but it is given one of type `{}`",
                        conversion, wantedName, excerpt(givenName, 80)),
                mostlyWorks ? Harm::ToMemory : Harm::ToItsOutput);
}

}  // namespace grader::native
