#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// The only user of ICU. Nothing here depends on the locale.
namespace grader {

bool isAscii(std::string_view text);
bool isUtf8(std::string_view bytes);

/// UTF-8 from a file as editors save it: UTF-8 or UTF-16, with or without a byte-order mark, or
/// else the code page named.
std::string decodeText(std::string_view bytes, const char* otherwise = "windows-1252");

/// CRLF and CR become LF.
std::string withUnixLineEnds(std::string_view text);

/// White space of any width, zero included.
bool isSpace(char32_t codePoint);

/// What a terminal would obey, and not show.
bool isControl(char32_t codePoint);

/// No-break and other typographic spaces become plain ones; zero-width ones go.
std::string withPlainSpaces(std::string_view text);

/// Takes the first character off `bytes`; or one byte, giving nothing, if that starts no UTF-8.
std::optional<char32_t> takeCodePoint(std::string_view& bytes);

/// Stray bytes become U+FFFD, or are read as Latin-1.
std::u32string toCodePoints(std::string_view text, bool straysAsLatin1 = false);
std::string toUtf8(std::u32string_view codePoints);

/// The full mapping, so that ß becomes SS.
std::u32string upperCased(char32_t codePoint);
std::string upperCased(std::string_view text);

/// `é` becomes `e`.
std::string withoutAccents(std::string_view text);

/// Terminal columns.
std::size_t displayWidth(std::string_view text);

}  // namespace grader
