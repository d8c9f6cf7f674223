#pragma once

#include <string>
#include <vector>

#include "grader/base/text/diagnostic.hpp"
#include "grader/exchange/web_address.hpp"
#include "grader/serve/http/server.hpp"

namespace grader::serve {

/// Who may ask what. Each handler gets paths that are relative to its own link.
struct Site {
  WebAddress address;  ///< Its path ends with a slash.
  std::string teachersSecret;
  Handler teacher;
  Handler students;  ///< Empty unless work is being handed in.
  ReportLanguage language = ReportLanguage::English;
  std::vector<Diagnostic> warnings;  ///< For the teacher, when it opens.

  // Both end with a slash.
  std::string teachersLink() const;
  std::string studentsLink() const;

  /// Never throws. A student is not told what went wrong on our side, since it may quote a suite.
  Response answer(Request request) const;
};

}  // namespace grader::serve
