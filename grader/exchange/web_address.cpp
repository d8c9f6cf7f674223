#include "grader/exchange/web_address.hpp"

#include <arpa/inet.h>
#include <curl/curl.h>

#include <memory>
#include <new>

#include <fmt/core.h>

#include "grader/base/text/strings.hpp"

namespace grader {

bool isWebAddress(std::string_view text) {
  const auto start = asciiLowerCased(std::string(text.substr(0, 8)));
  return start.starts_with("http://") || start == "https://";
}

std::optional<WebAddress> WebAddress::parse(const std::string& text) {
  const std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> url(curl_url(), curl_url_cleanup);
  if (!isWebAddress(text) || curl_url_set(url.get(), CURLUPART_URL, text.c_str(),
                                          CURLU_DISALLOW_USER | CURLU_ALLOW_SPACE) != CURLUE_OK) {
    return std::nullopt;
  }
  const auto part = [&](CURLUPart which) {
    char* found = nullptr;
    curl_url_get(url.get(), which, &found, CURLU_NO_DEFAULT_PORT);
    const std::unique_ptr<char, decltype(&curl_free)> owner(found, curl_free);
    return replaced(found != nullptr ? found : "", " ", "%20");
  };
  return {{part(CURLUPART_SCHEME), asciiLowerCased(part(CURLUPART_HOST)), part(CURLUPART_PORT),
           part(CURLUPART_PATH), part(CURLUPART_QUERY)}};
}

std::string WebAddress::withoutQuery() const {
  return fmt::format("{}://{}{}{}", scheme, host, port.empty() ? "" : ":" + port, path);
}

bool WebAddress::isNumeric() const {
  in_addr number{};
  return host.starts_with('[') || inet_pton(AF_INET, host.c_str(), &number) == 1;
}

bool WebAddress::isLoopback() const {
  return host == "localhost" || host == "[::1]" || (isNumeric() && host.starts_with("127."));
}

std::string percentEncoded(std::string_view text) {
  // With a length of 0, libcurl looks for the end of the text itself.
  const std::string whole(text);
  const std::unique_ptr<char, decltype(&curl_free)> encoded(
      curl_easy_escape(nullptr, whole.c_str(), static_cast<int>(whole.size())), curl_free);
  return encoded ? encoded.get() : throw std::bad_alloc();
}

}  // namespace grader
