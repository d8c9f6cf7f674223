#include "grader/collect/submission_file.hpp"

#include "grader/base/yaml/yaml.hpp"

namespace grader {

SubmissionFile parseSubmissionFile(std::string_view bytes, const std::string& fileName) {
  constexpr std::size_t maxBytes = 64U << 10U;
  if (bytes.size() > maxBytes) {
    throw InputError(Message("has {} bytes; the limit is {}", bytes.size(), maxBytes), {fileName});
  }
  const auto document = yaml::parse(bytes, fileName);
  const auto& root = document.root;
  root.allowKeys({"name", "notes", "options"});
  SubmissionFile declaration;
  if (const auto* name = root.find("name")) {
    declaration.name = name->text();
  }
  if (const auto* notes = root.find("notes")) {
    declaration.notes = notes->text();
  }
  if (const auto* options = root.find("options")) {
    for (const auto& problem : options->members()) {
      auto& choices = declaration.options[problem.key()];
      choices.place = problem.keyPlace();
      for (const auto& option : problem.members()) {
        choices.options[option.key()] = option.text();
      }
    }
  }
  return declaration;
}

}  // namespace grader
