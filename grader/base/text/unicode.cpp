#include "grader/base/text/unicode.hpp"

#include <unicode/locid.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/uniset.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <array>

namespace grader {
namespace {

std::int32_t lengthOf(std::string_view text) {
  return static_cast<std::int32_t>(text.size());
}

std::string utf8Of(const icu::UnicodeString& text) {
  std::string utf8;
  return text.toUTF8String(utf8);
}

/// Null unless the bytes are UTF-16.
const char* wideEncodingOf(std::string_view bytes) {
  auto status = U_ZERO_ERROR;
  if (const char* marked =
          ucnv_detectUnicodeSignature(bytes.data(), lengthOf(bytes), nullptr, &status)) {
    return std::string_view(marked).starts_with("UTF-16") ? marked : nullptr;
  }
  // With no mark, every other byte is zero. ICU's own detector misses short or indented files.
  const auto head = bytes.substr(0, 256);
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i < head.size(); ++i) {
    zeros[i % 2] += head[i] == '\0' ? 1 : 0;
  }
  if (zeros[1] * 3 > head.size()) {
    return "UTF-16LE";
  }
  return zeros[0] * 3 > head.size() ? "UTF-16BE" : nullptr;
}

bool hasNoWidth(char32_t codePoint) {
  return codePoint == U'\u200B' || codePoint == U'\uFEFF';
}

bool isInCategory(char32_t codePoint, std::uint32_t mask) {
  return (U_GET_GC_MASK(static_cast<UChar32>(codePoint)) & mask) != 0;
}

}  // namespace

bool isAscii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

bool isUtf8(std::string_view bytes) {
  auto status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), lengthOf(bytes), &status);
  return status != U_INVALID_CHAR_FOUND;
}

std::string decodeText(std::string_view bytes, const char* otherwise) {
  if (const char* wide = wideEncodingOf(bytes)) {
    const icu::UnicodeString text(bytes.data(), lengthOf(bytes), wide);
    return utf8Of(text.tempSubString(text[0] == u'\uFEFF' ? 1 : 0));
  }
  bytes.remove_prefix(bytes.starts_with("\uFEFF") ? 3 : 0);
  return isUtf8(bytes) ? std::string(bytes) : utf8Of({bytes.data(), lengthOf(bytes), otherwise});
}

std::optional<char32_t> takeCodePoint(std::string_view& bytes) {
  std::int32_t size = 0;
  UChar32 codePoint = 0;
  // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): ICU's macro.
  U8_NEXT(reinterpret_cast<const std::uint8_t*>(bytes.data()), size, lengthOf(bytes), codePoint);
  bytes.remove_prefix(codePoint < 0 ? 1 : size);
  return codePoint < 0 ? std::nullopt : std::optional(static_cast<char32_t>(codePoint));
}

std::u32string toCodePoints(std::string_view text, bool straysAsLatin1) {
  std::u32string codePoints;
  codePoints.reserve(text.size());
  while (!text.empty()) {
    const char32_t stray = straysAsLatin1 ? static_cast<unsigned char>(text[0]) : U'\uFFFD';
    codePoints += takeCodePoint(text).value_or(stray);
  }
  return codePoints;
}

std::string toUtf8(std::u32string_view codePoints) {
  return utf8Of(icu::UnicodeString::fromUTF32(reinterpret_cast<const UChar32*>(codePoints.data()),
                                              static_cast<std::int32_t>(codePoints.size())));
}

std::string withUnixLineEnds(std::string_view text) {
  std::string result;
  result.reserve(text.size());
  for (auto end = text.find('\r'); end != std::string_view::npos; end = text.find('\r')) {
    result.append(text.substr(0, end)) += '\n';
    text.remove_prefix(end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
  }
  return result.append(text);
}

bool isSpace(char32_t codePoint) {
  return u_isUWhiteSpace(static_cast<UChar32>(codePoint)) != 0 || hasNoWidth(codePoint);
}

bool isControl(char32_t codePoint) {
  return isInCategory(codePoint, U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK) ||
         u_hasBinaryProperty(static_cast<UChar32>(codePoint), UCHAR_BIDI_CONTROL) != 0;
}

std::string withPlainSpaces(std::string_view text) {
  if (isAscii(text)) {
    return std::string(text);
  }
  auto codePoints = toCodePoints(text);
  std::erase_if(codePoints, hasNoWidth);
  std::ranges::replace_if(
      codePoints, [](char32_t c) { return isInCategory(c, U_GC_Z_MASK); }, U' ');
  return toUtf8(codePoints);
}

std::u32string upperCased(char32_t codePoint) {
  return codePoint < 0x80 ? std::u32string(1, u_toupper(static_cast<UChar32>(codePoint)))
                          : toCodePoints(upperCased(toUtf8({&codePoint, 1})));
}

std::string upperCased(std::string_view text) {
  return utf8Of(
      icu::UnicodeString::fromUTF8({text.data(), lengthOf(text)}).toUpper(icu::Locale::getRoot()));
}

std::string withoutAccents(std::string_view text) {
  auto status = U_ZERO_ERROR;
  // In the East Asian scripts a mark makes another letter.
  const icu::UnicodeSet alphabets(0, 0x2FFF);
  const icu::FilteredNormalizer2 apart(*icu::Normalizer2::getNFDInstance(status), alphabets);
  icu::UnicodeString decomposed;
  apart.normalize(icu::UnicodeString::fromUTF8({text.data(), lengthOf(text)}), decomposed, status);
  auto letters = toCodePoints(utf8Of(decomposed));
  std::erase_if(letters,
                [](char32_t c) { return u_getCombiningClass(static_cast<UChar32>(c)) != 0; });
  return toUtf8(letters);
}

std::size_t displayWidth(std::string_view text) {
  std::size_t columns = 0;
  for (const auto codePoint : toCodePoints(text)) {
    const auto width =
        u_getIntPropertyValue(static_cast<UChar32>(codePoint), UCHAR_EAST_ASIAN_WIDTH);
    if (!isInCategory(codePoint, U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK | U_GC_CC_MASK)) {
      columns += width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
    }
  }
  return columns;
}

}  // namespace grader
