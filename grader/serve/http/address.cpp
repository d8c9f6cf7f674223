#include "grader/serve/http/address.hpp"

#include <arpa/inet.h>
#include <curl/curl.h>
#include <unistd.h>

#include <array>
#include <memory>

#include <fmt/core.h>

#include "grader/base/text/strings.hpp"

namespace grader::serve {
namespace {

std::string partOf(CURLU* url, CURLUPart part) {
  char* text = nullptr;
  curl_url_get(url, part, &text, CURLU_DEFAULT_PORT);
  const std::unique_ptr<char, decltype(&curl_free)> owner(text, curl_free);
  return text != nullptr ? text : "";
}

bool isNumeric(const std::string& host) {
  in_addr unused{};
  return host.starts_with('[') || inet_pton(AF_INET, host.c_str(), &unused) == 1;
}

}  // namespace

std::optional<WebAddress> WebAddress::parse(const std::string& text) {
  const std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> url(curl_url(), curl_url_cleanup);
  if (curl_url_set(url.get(), CURLUPART_URL, text.c_str(), CURLU_DISALLOW_USER) != CURLUE_OK) {
    return std::nullopt;
  }
  WebAddress address{partOf(url.get(), CURLUPART_SCHEME),
                     asciiLowerCased(partOf(url.get(), CURLUPART_HOST)),
                     partOf(url.get(), CURLUPART_PORT), partOf(url.get(), CURLUPART_PATH)};
  const bool isWeb = address.scheme == "http" || address.scheme == "https";
  return isWeb ? std::optional(address) : std::nullopt;
}

std::string WebAddress::text() const {
  const bool isUsualPort = port == (scheme == "https" ? "443" : "80");
  return fmt::format("{}://{}{}{}{}", scheme, host, isUsualPort ? "" : ":" + port, path,
                     path.ends_with('/') ? "" : "/");
}

bool namesThisServer(const Request& request, const WebAddress& ours) {
  const auto asked = WebAddress::parse("http://" + request.header("host"));
  return asked && (asked->host == ours.host || asked->host == "localhost" ||
                   isNumeric(asked->host) || asked->host == machineName());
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
    return address.host == origin->host && address.port == origin->port;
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
