#include "grader/base/text/unicode.hpp"

#include <unicase.h>
#include <uniconv.h>
#include <unictype.h>
#include <uninorm.h>
#include <unistr.h>
#include <uniwidth.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <system_error>

namespace grader {
namespace {

const std::uint8_t* unitsOf(std::string_view text) {
  return reinterpret_cast<const std::uint8_t*>(text.data());
}

std::string convertFrom(const char* encoding, std::string_view bytes) {
  std::size_t size = 0;
  const std::unique_ptr<std::uint8_t, decltype(&std::free)> converted(
      u8_conv_from_encoding(encoding, iconveh_question_mark, bytes.data(), bytes.size(), nullptr,
                            nullptr, &size),
      &std::free);
  if (!converted) {
    throw std::system_error(errno, std::generic_category(), encoding);
  }
  return {reinterpret_cast<const char*>(converted.get()), size};
}

/// Mostly-Latin text in UTF-16 has a zero in every other byte.
bool hasZerosAt(std::size_t parity, std::string_view bytes) {
  std::size_t zeros = 0;
  for (auto i = parity; i < bytes.size(); i += 2) {
    zeros += bytes[i] == '\0' ? 1 : 0;
  }
  return zeros * 3 > bytes.size();
}

bool hasNoWidth(char32_t codePoint) {
  return codePoint == U'\u200B' || codePoint == U'\uFEFF';
}

}  // namespace

bool isAscii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

bool isUtf8(std::string_view bytes) {
  return u8_check(unitsOf(bytes), bytes.size()) == nullptr;
}

std::string decodeText(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) {
    return convertFrom("UTF-16LE", bytes.substr(2));
  }
  if (bytes.starts_with("\xFE\xFF")) {
    return convertFrom("UTF-16BE", bytes.substr(2));
  }
  if (const auto head = bytes.substr(0, 256); hasZerosAt(1, head) || hasZerosAt(0, head)) {
    return convertFrom(hasZerosAt(1, head) ? "UTF-16LE" : "UTF-16BE", bytes);
  }
  if (bytes.starts_with("\xEF\xBB\xBF")) {
    bytes.remove_prefix(3);
  }
  return isUtf8(bytes) ? std::string(bytes) : convertFrom("CP1252", bytes);
}

std::string withStrayBytesAsLatin1(std::string_view bytes) {
  std::string text;
  while (const auto* stray = u8_check(unitsOf(bytes), bytes.size())) {
    const auto valid = bytes.substr(0, stray - unitsOf(bytes));
    text.append(valid).append(toUtf8(std::u32string(1, *stray)));
    bytes.remove_prefix(valid.size() + 1);
  }
  return text.append(bytes);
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
  return uc_is_property_white_space(codePoint) || hasNoWidth(codePoint);
}

std::string withPlainSpaces(std::string_view text) {
  if (isAscii(text)) {
    return std::string(text);
  }
  auto codePoints = toCodePoints(text);
  std::erase_if(codePoints, hasNoWidth);
  std::ranges::replace_if(
      codePoints, [](char32_t c) { return uc_is_general_category(c, UC_SEPARATOR); }, U' ');
  return toUtf8(codePoints);
}

std::u32string toCodePoints(std::string_view text) {
  std::u32string codePoints;
  codePoints.reserve(text.size());
  while (!text.empty()) {
    ucs4_t codePoint = 0;
    text.remove_prefix(u8_mbtouc(&codePoint, unitsOf(text), text.size()));
    codePoints += static_cast<char32_t>(codePoint);
  }
  return codePoints;
}

std::string toUtf8(std::u32string_view codePoints) {
  std::string text;
  text.reserve(codePoints.size());
  for (const auto codePoint : codePoints) {
    std::array<std::uint8_t, 4> units{};
    const int size = u8_uctomb(units.data(), codePoint, units.size());
    text.append(units.begin(), units.begin() + std::max(size, 0));
  }
  return text;
}

std::u32string upperCased(char32_t codePoint) {
  if (codePoint < 0x80) {
    return {uc_toupper(codePoint)};
  }
  // No character becomes more than three, so the library never allocates.
  std::array<std::uint32_t, 8> buffer{};
  auto size = buffer.size();
  const std::uint32_t unit = codePoint;
  const auto* upper = u32_toupper(&unit, 1, nullptr, nullptr, buffer.data(), &size);
  return {upper, upper + size};
}

std::string upperCased(std::string_view text) {
  if (isAscii(text)) {
    std::string upper(text);
    for (auto& c : upper) {
      c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    }
    return upper;
  }
  std::u32string upper;
  for (const auto codePoint : toCodePoints(text)) {
    upper += upperCased(codePoint);
  }
  return toUtf8(upper);
}

std::string withoutAccents(std::string_view text) {
  auto codePoints = toCodePoints(text);
  std::erase_if(codePoints, [](char32_t c) { return uc_combining_class(c) != 0; });
  for (auto& codePoint : codePoints) {
    std::array<ucs4_t, UC_DECOMPOSITION_MAX_LENGTH> parts{};
    while (uc_canonical_decomposition(codePoint, parts.data()) > 0 && codePoint < U'\u3000') {
      codePoint = parts.front();
    }
  }
  return toUtf8(codePoints);
}

std::size_t displayWidth(std::string_view text) {
  return u8_width(unitsOf(text), text.size(), "UTF-8");
}

}  // namespace grader
