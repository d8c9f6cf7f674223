#include "grader/exchange/moodle/address.hpp"

#include <arpa/inet.h>
#include <curl/curl.h>

#include <algorithm>
#include <array>
#include <memory>

#include <fmt/core.h>

#include "grader/base/text/diagnostic.hpp"
#include "grader/base/text/strings.hpp"

namespace grader {
namespace {

struct UrlParts {
  std::string scheme;
  std::string host;
  std::string port;  ///< Empty for the scheme's own.
  std::string path;
  std::string query;

  std::string withoutQuery() const {
    return fmt::format("{}://{}{}{}", scheme, host, port.empty() ? "" : ":" + port, path);
  }
};

/// By libcurl, so that the host which is checked is the one that it connects to.
std::optional<UrlParts> urlPartsOf(const std::string& text) {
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

/// No message here quotes what was typed, which may hold a password or a token.
UrlParts typedUrl(std::string_view typed) {
  const std::string text(trimmed(typed));
  const auto parts = urlPartsOf(contains(text, "://") ? text : "https://" + text);
  if (!parts) {
    throw InputError(Message("expected a web address such as {}, with no name or password in it",
                             "https://moodle.example.org"));
  }
  return *parts;
}

bool isLoopback(const std::string& host) {
  in_addr number{};
  return host == "localhost" || host == "[::1]" ||
         (inet_pton(AF_INET, host.c_str(), &number) == 1 && host.starts_with("127."));
}

/// Moodle may be installed in a folder, which is all that comes before its own.
std::string installationFolder(std::string path) {
  path += '/';
  for (const auto* own : {"/mod/assign/", "/course/view.php", "/course/index.php", "/login/",
                          "/user/", "/my/", "/webservice/", "/index.php"}) {
    if (const auto start = path.rfind(own); start != std::string::npos) {
      return path.substr(0, start);
    }
  }
  return path.substr(0, path.find_last_not_of('/') + 1);
}

}  // namespace

bool isWebAddress(std::string_view text) {
  const auto start = asciiLowerCased(std::string(text.substr(0, 8)));
  return start.starts_with("http://") || start == "https://";
}

MoodleSite::MoodleSite(std::string_view address) {
  auto parts = typedUrl(address);
  parts.path = installationFolder(parts.path);
  root_ = parts.withoutQuery();
  isOnThisMachine_ = isLoopback(parts.host);
  if (parts.scheme != "https" && !isOnThisMachine_) {
    throw InputError(Message("is not https, so others could read your password and token"),
                     {root_});
  }
}

std::optional<std::string> MoodleSite::own(const std::string& address) const {
  const auto parts = urlPartsOf(address);
  // A server takes these for `..`, which libcurl has resolved only where it is written plainly.
  const auto leadsUp = [path = asciiLowerCased(parts ? parts->path : "")](const char* step) {
    return contains(path, step);
  };
  if (!parts || !parts->withoutQuery().starts_with(root_ + "/") ||
      std::ranges::any_of(std::array{"/%2e%2e", "/.%2e", "/%2e.", "..%2f"}, leadsUp)) {
    return std::nullopt;
  }
  return parts->withoutQuery() + (parts->query.empty() ? "" : "?" + parts->query);
}

AssignmentAddress AssignmentAddress::parse(std::string_view address) {
  const auto parts = typedUrl(address);
  const auto settings = replaced(parts.query, "&", " ");
  for (const auto setting : words(settings)) {
    const auto number =
        setting.starts_with("id=") ? parseNumber<std::int64_t>(setting.substr(3)) : std::nullopt;
    if (number && *number > 0 && parts.path.ends_with("/mod/assign/view.php")) {
      return {MoodleSite(address), *number};
    }
  }
  throw InputError(Message("is not the address of a Moodle assignment, which ends like {}",
                           "/mod/assign/view.php?id=123"),
                   {parts.withoutQuery()});
}

std::string AssignmentAddress::text() const {
  return fmt::format("{}/mod/assign/view.php?id={}", site.root(), number);
}

}  // namespace grader
