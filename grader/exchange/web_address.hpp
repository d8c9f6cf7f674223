#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace grader {

/// Whether it starts with `http://` or `https://`.
bool isWebAddress(std::string_view text);

/// The parts of a web address, in their usual spelling.
struct WebAddress {
  std::string scheme;
  std::string host;  ///< An IPv6 address has its brackets.
  std::string port;  ///< Empty for the scheme's own.
  std::string path;
  std::string query;

  /// By libcurl, so that the host which is checked is the one that it connects to. None if it has
  /// a user's name in it.
  static std::optional<WebAddress> parse(const std::string& text);

  std::string withoutQuery() const;

  /// Whether the host is an IP address, and not a name.
  bool isNumeric() const;
  bool isLoopback() const;
};

/// Fit to be one part of a web address, or one value of a form.
std::string percentEncoded(std::string_view text);

}  // namespace grader
