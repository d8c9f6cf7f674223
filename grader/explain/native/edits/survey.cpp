#include "grader/explain/native/edits/survey.hpp"

#include <algorithm>
#include <functional>

#include <nlohmann/json.hpp>

#include "grader/base/text/line_number.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/languages/native/code_reader.hpp"

namespace grader::native_edits {
namespace {

Change changeFrom(const nlohmann::json& row, std::size_t file, std::size_t firstSite) {
  static const std::map<std::string, EditKind> kinds{
      {"operator", EditKind::Operator},   {"bound", EditKind::Bound},
      {"constant", EditKind::Constant},   {"variable", EditKind::Variable},
      {"text", EditKind::Text},           {"type", EditKind::Type},
      {"statement", EditKind::Statement}, {"punctuation", EditKind::Punctuation}};
  Change change{.file = file, .kind = kinds.at(row.at(0)), .likelihood = row.at(1)};
  if (const int site = row.at(2); site >= 0) {
    change.site = firstSite + site;
  }
  for (const auto& patch : row.at(3)) {
    change.patches.push_back({patch.at(0), patch.at(1), patch.at(2)});
  }
  return change;
}

void addFile(Survey& survey, std::size_t file, const nlohmann::json& read) {
  static const std::map<std::string, Form> forms{
      {"statement", Form::Statement}, {"body", Form::Body},     {"gap", Form::Gap},
      {"condition", Form::Condition}, {"effect", Form::Effect}, {"value", Form::Value}};
  survey.firstDeclarations[file] = read.at("first");
  for (const auto& row : read.at("changes")) {
    survey.changes.push_back(changeFrom(row, file, survey.sites.size()));
  }
  if (const auto& row = read.at("ending"); !row.is_null()) {
    survey.ending = {changeFrom(row.at(0), file, 0), row.at(1)};
  }
  for (const auto& row : read.at("sites")) {
    survey.sites.push_back({file, row.at(0), row.at(1), forms.at(row.at(2)), row.at(3)});
  }
  for (const auto& row : read.at("counters")) {
    survey.counters.push_back({file, row.at(0), row.at(1), row.at(2)});
  }
  for (const auto& row : read.at("literals")) {
    survey.quoted.push_back({file, row.at(0), row.at(1), row.at(2), row.at(3)});
  }
}

}  // namespace

Survey surveyOf(const Subject& subject, std::optional<std::size_t> errorLine) {
  const auto& files = subject.solution.files;
  const auto question = errorLine ? "mend " + std::to_string(*errorLine) : "change";
  const auto outcome = askClang("explain/native/edits/reader/c_editor.py", question,
                                subject.problem(), subject.solution, subject.toolchain);
  Survey survey;
  if (!outcome.succeeded()) {
    return survey;
  }
  const auto read = nlohmann::json::parse(outcome.collected);
  for (std::size_t file = 0; file < files.size(); ++file) {
    if (read.contains(files[file].name)) {
      const auto& [name, text] = files[file];
      addFile(survey, file, read.at(name));
      if (const auto& start = read.at(name).at("exit"); !start.is_null()) {
        survey.failingExit = Place{name, lineNumberAt(text, start.get<std::size_t>())};
      }
      if (const auto& row = read.at(name).at("silence"); !row.is_null()) {
        survey.silence = {{name, lineNumberAt(text, row.at(0).get<std::size_t>())}, row.at(1)};
      }
    }
  }
  std::ranges::stable_sort(survey.changes, std::greater(), &Change::likelihood);
  return survey;
}

}  // namespace grader::native_edits
