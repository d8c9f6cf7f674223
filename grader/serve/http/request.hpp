#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "grader/model/result.hpp"

namespace grader::serve {

constexpr std::size_t maxRequestBytes = 4U << 20U;

/// A file of a form. A file input that was left empty gives none.
struct Upload {
  std::string field;
  std::string name;  ///< As the sender gave it, so not to be trusted as a path.
  std::string bytes;
};

struct Request {
  bool isPost = false;  ///< Otherwise GET or HEAD, which must change nothing.
  std::string path;     ///< Decoded, and with no leading slash: `students/rossi.html`.
  std::map<std::string, std::string> query;
  std::map<std::string, std::string> headers;  ///< By their names in lower case.
  std::map<std::string, std::string> fields;   ///< Of a form, in either encoding.
  std::vector<Upload> uploads;
  std::string body;         ///< If it is no form.
  bool isTooLarge = false;  ///< Past `maxRequestBytes`; it then has no fields, uploads or body.
  bool isCutShort = false;  ///< A form that did not arrive whole; it has none of those either.
  std::string client;       ///< The sender's address, which a whole lab or a proxy may share.

  // Each is empty if absent.
  std::string header(const std::string& name) const;
  std::string field(const std::string& name) const;
  std::string parameter(const std::string& name) const;

  /// What `?lang=` says, or else the first of the browser's languages that we speak.
  ReportLanguage language(ReportLanguage otherwise) const;
};

enum class Status {
  Ok = 200,
  SeeOther = 303,
  BadRequest = 400,
  Forbidden = 403,
  NotFound = 404,
  MethodNotAllowed = 405,
  Conflict = 409,
  TooLarge = 413,
  TooMany = 429,
  OurFault = 500,
  Busy = 503,
  DiskFull = 507,
};

/// The server adds the headers that keep it out of caches, frames and other sites' logs. A page may
/// use inline styles and scripts, and reach its own origin, but nothing else.
struct Response {
  Status status = Status::Ok;
  std::string type;
  std::string body;
  std::map<std::string, std::string> headers;
};

Response htmlResponse(std::string page, Status status = Status::Ok);
Response textResponse(std::string text, Status status = Status::Ok);
Response jsonResponse(std::string json, Status status = Status::Ok);

/// To be saved under `fileName`, which must be our own.
Response download(std::string bytes, std::string_view fileName);

/// `address` may be relative.
Response redirect(const std::string& address);

}  // namespace grader::serve
