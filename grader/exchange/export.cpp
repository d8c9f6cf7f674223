#include "grader/exchange/export.hpp"

#include "grader/base/system/file.hpp"

namespace grader {

CheckedSuites soundSuites(Course& course) {
  auto suites = course.suites();
  for (const auto& suite : suites) {
    if (suite->trouble()) {
      throw DiagnosticError(*suite->trouble());
    }
  }
  return suites;
}

FileTree languagesFileOf(const Course& course) {
  const auto path = course.problems().front().folder.parent_path() / "languages.yaml";
  return exists(path) ? FileTree{{path.filename(), readFile(path)}} : FileTree();
}

}  // namespace grader
