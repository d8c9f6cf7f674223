#include "grader/base/text/diagnostic.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "grader/base/text/message.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader {
namespace {

/// The part of the line around the column, and a caret under it.
std::string pointAt(const Place& place) {
  constexpr std::size_t reach = 100;
  auto line = toCodePoints(place.sourceLine);
  std::ranges::replace(line, U'\t', U' ');
  const auto column = std::min(std::max<std::size_t>(place.column, 1) - 1, line.size());
  const auto start = column > reach ? column - reach : 0;
  const auto before =
      (start > 0 ? "…" : "") + printable(toUtf8(line.substr(start, column - start)));
  const auto after =
      printable(toUtf8(line.substr(column, reach))) + (line.size() > column + reach ? "…" : "");
  auto shown = fmt::format("\n  {}{}", before, after);
  if (place.column > 0) {
    shown += fmt::format("\n  {:{}}^", "", displayWidth(before));
  }
  return shown;
}

}  // namespace

std::string describe(const Diagnostic& diagnostic) {
  const auto& place = diagnostic.place;
  auto text = printable(place.file);
  if (place.line > 0) {
    text += fmt::format(":{}", place.line);
  }
  if (place.column > 0) {
    text += fmt::format(":{}", place.column);
  }
  text += (text.empty() ? "" : ": ") + printable(diagnostic.message.text());
  if (!place.sourceLine.empty()) {
    text += pointAt(place);
  }
  if (!diagnostic.log.empty()) {
    text += "\n" + printableBlock(diagnostic.log, "  ");
  }
  return text;
}

DiagnosticError::DiagnosticError(Diagnostic diagnostic)
    : std::runtime_error(describe(diagnostic)), diagnostic_(std::move(diagnostic)) {}

DiagnosticError::DiagnosticError(Message message, Place place)
    : DiagnosticError(Diagnostic{std::move(message), std::move(place)}) {}

Diagnostic diagnosticOf(const std::exception& error) {
  if (const auto* detailed = dynamic_cast<const DiagnosticError*>(&error)) {
    return detailed->diagnostic();
  }
  return {Message("{}", error.what())};
}

Diagnostic causedBy(Message message, Place place, const Diagnostic& cause) {
  message.causes.push_back(cause.message);
  return {std::move(message), std::move(place), describe(cause)};
}

}  // namespace grader
