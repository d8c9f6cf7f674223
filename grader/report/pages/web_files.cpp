#include "grader/report/pages/web_files.hpp"

#include <map>
#include <string>

#include "grader/base/embedded.hpp"
#include "grader/base/text/strings.hpp"

namespace grader {

namespace {

bool isCommentLine(std::string_view line) {
  return line.starts_with("//") || line.starts_with("* @") || line == "/**" || line == "*/" ||
         (line.starts_with("/*") && line.ends_with("*/"));
}

/// A line that only opens or closes a section would leave a blank one behind.
bool isSectionLine(std::string_view line) {
  return line.starts_with("{{") && line.find("}}") == line.size() - 2 &&
         contains("#?^/", line.substr(2, 1));
}

std::string compacted(std::string_view source) {
  std::string text;
  for (const auto indented : lines(source)) {
    if (const auto line = trimmed(indented); !line.empty() && !isCommentLine(line)) {
      text.append(line).append(isSectionLine(line) ? "" : "\n");
    }
  }
  return text;
}

}  // namespace

std::string_view webFile(std::string_view name) {
  static const auto files = [] {
    std::map<std::string_view, std::string> all;
    for (const auto& [path, source] : embeddedFiles()) {
      if (path.starts_with("report/web/")) {
        all[path.substr(11)] = compacted(source);
      }
    }
    return all;
  }();
  return files.at(name);
}

}  // namespace grader
