#pragma once

#include <string>
#include <utility>
#include <vector>

#include "grader/base/text/diagnostic.hpp"
#include "grader/exchange/moodle/address.hpp"

// One request and its reply. Nothing here can reach beyond the site that it is given.
namespace grader {

using FormFields = std::vector<std::pair<std::string, std::string>>;

struct SiteRequest {
  enum class Method { Get, Post, Upload };

  Method method = Method::Post;
  std::string address;
  FormFields fields;
  bool mayRepeat = true;  ///< After a failure that may pass.
  std::string fileName;
  std::string fileBytes;
};

struct SiteReply {
  long status = 0;
  std::string body;
  std::string redirect;
  bool isAttachment = false;
};

/// No whole reply came, so the request may or may not have been carried out.
class ConnectionError : public DiagnosticError {
  using DiagnosticError::DiagnosticError;
};

/// Follows no redirect. Throws ConnectionError, or InputError for an address outside the site.
SiteReply transfer(const MoodleSite& site, const SiteRequest& request);

}  // namespace grader
