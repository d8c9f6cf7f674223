#include "grader/explain/table.hpp"

#include <map>

#include "grader/explain/java/java.hpp"
#include "grader/explain/native/edits/native_editor.hpp"
#include "grader/explain/native/examiner.hpp"
#include "grader/explain/python/python.hpp"
#include "grader/explain/turing/turing.hpp"
#include "grader/kinds/kind.hpp"

namespace grader {
namespace {

template <typename Value>
Value rowFor(const Subject& subject, const std::map<std::string, Value>& rows) {
  const auto* language = subject.solution.language;
  const auto row =
      rows.find(language != nullptr ? language->name : std::string(subject.problem().kind->name()));
  return row != rows.end() ? row->second : nullptr;
}

}  // namespace

const Examiner* examinerFor(const Subject& subject) {
  static const std::map<std::string, const Examiner*> rows{
      {"C", &nativeExaminer()},      {"C++", &nativeExaminer()},    {"Java", &javaExaminer()},
      {"Python", &pythonExaminer()}, {"turing", &turingExaminer()},
  };
  return rowFor(subject, rows);
}

std::unique_ptr<Editor> editorFor(const Subject& subject) {
  static const std::map<std::string, std::unique_ptr<Editor> (*)(const Subject&)> rows{
      {"Python", pythonEditor}, {"C", nativeEditor},      {"C++", nativeEditor},
      {"Java", javaEditor},     {"turing", turingEditor},
  };
  const auto make = rowFor(subject, rows);
  return make != nullptr ? make(subject) : nullptr;
}

}  // namespace grader
