#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "grader/serve/http/request.hpp"

namespace grader::serve {

/// The parts of a web address, in their usual spelling.
struct WebAddress {
  std::string scheme;
  std::string host;  ///< An IPv6 address has its brackets.
  std::string port;
  std::string path;

  /// None unless it is an `http` or `https` address.
  static std::optional<WebAddress> parse(const std::string& text);

  /// It ends with a slash.
  std::string text() const;
};

/// Whether `Host` names this server. Any other name may be a stranger's that was pointed here.
bool namesThisServer(const Request& request, const WebAddress& ours);

/// False if a browser says that another site's page sent it. Scripts say nothing, and pass.
bool comesFromOurPages(const Request& request, const WebAddress& ours);

/// What other machines call this one.
std::string machineName();

}  // namespace grader::serve
