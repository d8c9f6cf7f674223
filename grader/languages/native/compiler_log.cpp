#include "grader/languages/native/compiler_log.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <optional>

#include "grader/base/text/strings.hpp"

namespace grader::native {
namespace {

std::string inQuotes(std::string_view text) {
  const auto start = text.find_first_of("'`");
  return start == std::string_view::npos
             ? ""
             : std::string(text.substr(start + 1, text.find('\'', start + 1) - start - 1));
}

std::optional<Remark> remarkOn(std::string_view line) {
  for (const std::string_view level : {": warning: ", ": fatal error: ", ": error: "}) {
    if (const auto at = line.find(level); at != std::string_view::npos) {
      return Remark{.isError = contains(level, "error"),
                    .place = placeIn(line.substr(0, at)),
                    .text = std::string(line.substr(at + level.size()))};
    }
  }
  return std::nullopt;
}

bool comesFromOurOptions(std::string_view line) {
  return line.ends_with("[-Wlarger-than=]") || line.ends_with("[-Wvla]") ||
         contains(line, "option '-fpermissive' is valid for");
}

}  // namespace

Place placeIn(std::string_view text) {
  Place place;
  for (auto* number : {&place.column, &place.line}) {
    const auto colon = text.rfind(':');
    if (const auto value = parseNumber<std::size_t>(text.substr(colon + 1))) {
      *number = *value;
      text = text.substr(0, colon);
    }
  }
  if (place.line == 0) {
    std::swap(place.line, place.column);
  }
  place.file = std::filesystem::path(text).lexically_normal();
  return place;
}

std::string plainName(std::string_view declaration) {
  const auto head =
      trimmed(declaration.substr(0, declaration.find_first_of("([", declaration.find('}') + 1)));
  return std::string(head.substr(head.find_last_of(" *&:") + 1));
}

std::string Remark::quoted() const {
  return inQuotes(text);
}

std::string Remark::name() const {
  return plainName(quoted());
}

bool Remark::isAboutUnknownName() const {
  constexpr std::array signs{"was not declared",  "has not been declared", "' undeclared",
                             "unknown type name", "does not name a",       "is not a member of"};
  return std::ranges::any_of(signs, [&](const char* sign) { return contains(text, sign); });
}

bool Remark::isAboutSyntax() const {
  return text.starts_with("expected '") || text.starts_with("stray ") ||
         text.starts_with("missing terminating");
}

bool Remark::isInMain() const {
  return plainName(function) == "main";
}

CompilerLog::CompilerLog(std::string_view log) {
  constexpr std::string_view undefinedSign = "undefined reference to ";
  constexpr std::string_view noteSign = ": note: ";
  std::string function;
  bool hiding = false;
  for (const auto original : lines(log)) {
    const auto line = replaced(replaced(original, "‘", "'"), "’", "'");
    // Indented lines quote the source for the remark above them.
    const bool isQuotation = line.starts_with(' ');
    hiding = isQuotation ? hiding : comesFromOurOptions(line);
    if (!hiding) {
      shown.append(original).append("\n");
    }
    if (isQuotation) {
      continue;
    }
    if (const auto at = line.find(undefinedSign); at != std::string::npos) {
      undefined.insert(inQuotes(line.substr(at)));
    } else if (contains(line, ": error: unrecognized command-line option")) {
      unknownOptions.push_back(inQuotes(line));
    } else if (auto remark = remarkOn(line)) {
      remark->function = function;
      (remark->isError ? errors : warnings).push_back(std::move(*remark));
    } else if (const auto note = line.find(noteSign); note != std::string::npos) {
      notes.push_back(
          {.place = placeIn(line.substr(0, note)), .text = line.substr(note + noteSign.size())});
    } else if (const auto in = line.find(": In "); in != std::string::npos) {
      function = contains(line, "In lambda") ? "lambda" : inQuotes(line.substr(in));
    } else if (line.starts_with("In function ")) {
      function = inQuotes(line);
    } else if (contains(line, ": At ")) {
      function.clear();
    }
  }
}

}  // namespace grader::native
