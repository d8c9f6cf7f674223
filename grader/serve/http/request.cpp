#include "grader/serve/http/request.hpp"

#include <utility>

#include <fmt/core.h>

#include "grader/base/text/strings.hpp"

namespace grader::serve {
namespace {

std::string valueAt(const std::map<std::string, std::string>& values, const std::string& name) {
  const auto found = values.find(name);
  return found != values.end() ? found->second : "";
}

}  // namespace

std::string Request::header(const std::string& name) const {
  return valueAt(headers, name);
}
std::string Request::field(const std::string& name) const {
  return valueAt(fields, name);
}
std::string Request::parameter(const std::string& name) const {
  return valueAt(query, name);
}

ReportLanguage Request::language(ReportLanguage otherwise) const {
  // Browsers list them by preference: `it-IT,it;q=0.9,en;q=0.8`.
  const auto wanted = replaced(parameter("lang") + "," + header("accept-language"), ",", " ");
  for (const auto tag : words(wanted)) {
    if (const auto known = named<ReportLanguage>(tag.substr(0, tag.find_first_of("-;")))) {
      return *known;
    }
  }
  return otherwise;
}

Response htmlResponse(std::string page, Status status) {
  return {status, "text/html; charset=utf-8", std::move(page)};
}

Response textResponse(std::string text, Status status) {
  return {status, "text/plain; charset=utf-8", std::move(text)};
}

Response jsonResponse(std::string json, Status status) {
  return {status, "application/json", std::move(json)};
}

Response download(std::string bytes, std::string_view fileName) {
  return {Status::Ok,
          "application/octet-stream",
          std::move(bytes),
          {{"Content-Disposition", fmt::format("attachment; filename=\"{}\"", fileName)}}};
}

Response redirect(const std::string& address) {
  return {Status::SeeOther, "text/plain; charset=utf-8", "", {{"Location", address}}};
}

}  // namespace grader::serve
