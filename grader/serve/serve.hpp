#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "grader/app/grade.hpp"

namespace grader::serve {

struct ServeRequest {
  /// `out` is the folder to serve. With `submissions`, work is handed in there.
  GradeRequest grading;
  std::string due;
  std::string listen;  ///< `ADDRESS:PORT`; empty for loopback.
  std::string url;     ///< Where a proxy offers this server, if one does.
};

struct SiteLinks {
  std::string teacher;
  std::string students;  ///< Empty unless work is being handed in.
  std::vector<Diagnostic> warnings;
};

/// Serves for as long as `whileOpen` runs. Throws InputError.
void serveFolder(const ServeRequest& request,
                 const std::function<void(const SiteLinks&)>& whileOpen);

}  // namespace grader::serve
