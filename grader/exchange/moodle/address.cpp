#include "grader/exchange/moodle/address.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "grader/base/text/diagnostic.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/exchange/web_address.hpp"

namespace grader {
namespace {

/// No message here quotes what was typed, which may hold a password or a token.
WebAddress typedUrl(std::string_view typed) {
  const std::string text(trimmed(typed));
  const auto parts = WebAddress::parse(contains(text, "://") ? text : "https://" + text);
  if (!parts) {
    throw InputError(Message("expected a web address such as {}, with no name or password in it",
                             "https://moodle.example.org"));
  }
  return *parts;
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

MoodleSite::MoodleSite(std::string_view address) {
  auto parts = typedUrl(address);
  parts.path = installationFolder(parts.path);
  root_ = parts.withoutQuery();
  isOnThisMachine_ = parts.isLoopback();
  if (parts.scheme != "https" && !isOnThisMachine_) {
    throw InputError(Message("is not https, so others could read your password and token"),
                     {root_});
  }
}

std::optional<std::string> MoodleSite::own(const std::string& address) const {
  const auto parts = WebAddress::parse(address);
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
