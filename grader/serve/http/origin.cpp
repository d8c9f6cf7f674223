#include "grader/serve/http/origin.hpp"

#include <unistd.h>

#include <array>

#include "grader/base/text/strings.hpp"

namespace grader::serve {

bool namesThisServer(const Request& request, const WebAddress& ours) {
  const auto asked = WebAddress::parse("http://" + request.header("host"));
  return asked && (asked->host == ours.host || asked->host == "localhost" || asked->isNumeric() ||
                   asked->host == machineName());
}

bool comesFromOurPages(const Request& request, const WebAddress& ours) {
  if (!request.headers.contains("origin")) {
    const auto site = request.header("sec-fetch-site");
    return site.empty() || site == "same-origin" || site == "none";
  }
  const auto origin = WebAddress::parse(request.header("origin"));
  if (!origin) {
    return false;
  }
  const auto isOrigin = [&](const WebAddress& address) {
    return address.scheme == origin->scheme && address.host == origin->host &&
           address.port == origin->port;
  };
  // Behind a proxy, the scheme that the browser used is not ours.
  const auto asked = WebAddress::parse(origin->scheme + "://" + request.header("host"));
  return isOrigin(ours) || (asked && isOrigin(*asked));
}

std::string machineName() {
  std::array<char, 256> name{};
  gethostname(name.data(), name.size() - 1);
  return asciiLowerCased(name.data());
}

}  // namespace grader::serve
