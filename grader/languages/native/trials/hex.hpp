#pragma once

#include <string>
#include <string_view>

#include <boost/algorithm/hex.hpp>

// A STRING of trials/protocol.md. The driver has these too, and links none of our libraries.
namespace grader::native {

inline std::string asWord(const std::string& text) {
  return "x" + boost::algorithm::hex_lower(text);
}

inline std::string fromWord(std::string_view word) {
  return boost::algorithm::unhex(std::string(word.substr(1)));
}

}  // namespace grader::native
