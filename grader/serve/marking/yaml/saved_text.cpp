#include "grader/serve/marking/yaml/saved_text.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include <fmt/core.h>

#include "grader/base/text/diagnostic.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/base/yaml/yaml.hpp"

namespace grader::serve::marking {
namespace {

std::string inUtf16(std::u32string_view text, bool isBigEndian) {
  std::string bytes;
  const auto add = [&](char32_t unit) {
    bytes += static_cast<char>(isBigEndian ? unit >> 8U : unit);
    bytes += static_cast<char>(isBigEndian ? unit : unit >> 8U);
  };
  for (const auto character : text) {
    if (character > 0xFFFF) {
      add(0xD7C0 + (character >> 10U));
    }
    add(character > 0xFFFF ? 0xDC00 + (character & 0x3FFU) : character);
  }
  return bytes;
}

std::string inLatin1(std::u32string_view text) {
  std::string bytes;
  for (const std::uint32_t character : text) {
    if (character < 0x80 || (character > 0xA0 && character <= 0xFF)) {
      bytes += static_cast<char>(character);
    } else {
      bytes += character > 0xFFFF ? fmt::format("\\U{:08x}", character)
                                  : fmt::format("\\u{:04x}", character);
    }
  }
  return bytes;
}

}  // namespace

SavedText::SavedText(std::string_view bytes, const std::string& fileName)
    : bytes_(bytes), characters_(toCodePoints(yaml::readSource(bytes, fileName).text)) {
  const auto decoded = toCodePoints(decodeText(bytes));
  const auto is = [&](Encoding encoding) {
    encoding_ = encoding;
    const auto own = encoded(decoded);
    return bytes == own || bytes == encoded(U"\uFEFF") + own;
  };
  if (!is(Encoding::Utf8) && !is(Encoding::LittleEndian) && !is(Encoding::BigEndian)) {
    encoding_ = Encoding::Windows;
    if (bytes.size() != decoded.size()) {
      throw InputError(Message("mixes encodings; save it as UTF-8"), {fileName});
    }
  }
  if (const auto end = decoded.find_first_of(U"\r\n");
      end != std::u32string::npos && decoded[end] == '\r') {
    lineEnd_ = decoded[end + 1] == '\n' ? "\r\n" : "\r";
  }

  // Reading joins CR LF, and may drop spaces that have no width.
  const bool isByteEach = encoding_ == Encoding::Windows;
  std::u32string_view rest = decoded;
  std::size_t offset = isByteEach ? 0 : bytes.size() - encoded(decoded).size();
  const auto pass = [&] {
    const bool isOneByte = isByteEach || (encoding_ == Encoding::Utf8 && rest.front() < 0x80);
    offset += isOneByte ? 1 : encoded(rest.substr(0, 1)).size();
    rest.remove_prefix(1);
  };
  for (const auto character : characters_) {
    while (rest.front() != character && (rest.front() == U'\u200B' || rest.front() == U'\uFEFF')) {
      pass();
    }
    offsets_.push_back(offset);
    if (rest.starts_with(U"\r\n")) {
      pass();
    }
    pass();
  }
  offsets_.push_back(bytes.size());
}

std::string SavedText::encoded(std::u32string_view text) const {
  if (encoding_ == Encoding::Utf8) {
    return toUtf8(text);
  }
  return encoding_ == Encoding::Windows ? inLatin1(text)
                                        : inUtf16(text, encoding_ == Encoding::BigEndian);
}

std::string SavedText::with(std::vector<Splice> splices) const {
  std::ranges::stable_sort(splices, {},
                           [](const Splice& one) { return std::pair(one.from, one.to); });
  std::string bytes;
  std::size_t done = 0;
  for (const auto& [from, to, text] : splices) {
    bytes += bytes_.substr(done, std::max(done, offsets_.at(from)) - done);
    bytes += encoded(toCodePoints(replaced(text, "\n", lineEnd_)));
    done = std::max(done, offsets_.at(to));
  }
  return bytes.append(bytes_.substr(done));
}

}  // namespace grader::serve::marking
