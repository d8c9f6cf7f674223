#include "grader/collect/matching/submission_file.hpp"

#include <algorithm>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/spelling.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/base/yaml/yaml.hpp"

namespace grader {
namespace {

/// The one nearest the top; of two there that differ, neither can be trusted.
SubmissionFile readSubmissionFile(const HandIn& handIn) {
  const auto depthOf = [](const HandedFile* file) { return std::ranges::count(file->path, '/'); };
  std::vector<const HandedFile*> files;
  for (const auto& file : handIn.files) {
    if (isSubmissionFile(file)) {
      files.push_back(&file);
    }
  }
  if (files.empty()) {
    return {};
  }
  const auto* top = std::ranges::min(files, {}, depthOf);
  for (const auto* other : files) {
    if (depthOf(other) == depthOf(top) && other->bytes != top->bytes) {
      throw InputError(Message("differs from '{}'", other->path), {top->path});
    }
  }
  if (!top->unreadable.empty()) {
    throw InputError(top->unreadable, {top->path});
  }
  return parseSubmissionFile(top->bytes, top->path);
}

void settleOptions(const Problem& problem, Entry& entry, const SubmissionFile::Choices& choices,
                   const std::optional<Diagnostic>& unreadable, Submission& submission) {
  auto* solution = std::get_if<Solution>(&entry);
  if (solution == nullptr) {
    return;
  }
  auto doubt = problem.notation() != nullptr && choices.options.empty() ? unreadable : std::nullopt;
  try {
    solution->options = problem.completeOptions(choices.options);
  } catch (const InputError& error) {
    doubt = {error.diagnostic().message, choices.place};
  }
  if (doubt && problem.notation() != nullptr) {
    entry = *doubt;
  } else if (doubt) {
    submission.warnings.push_back(*doubt);
  }
}

}  // namespace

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

bool isSubmissionFile(const HandedFile& file) {
  const auto name = upperCased(fileNameOf(file.path));
  const auto dot = std::min(name.find('.'), name.size());
  const auto ending = name.substr(dot);
  return (ending.starts_with(".YAML") || ending.starts_with(".YML")) &&
         withoutCopySuffix(name.substr(0, dot)) == "SUBMISSION";
}

void applySubmissionFile(const HandIn& handIn, const std::vector<const Problem*>& problems,
                         const NameIndex& names, Submission& submission) {
  std::map<const Problem*, SubmissionFile::Choices> choices;
  std::optional<Diagnostic> unreadable;
  try {
    auto declaration = readSubmissionFile(handIn);
    // A platform or a roster knows who handed the work in better than a file does.
    if (!declaration.name.empty() && submission.platformId.empty() &&
        submission.name == submission.id) {
      submission.name = excerpt(declaration.name, 200);
      submission.nameIsTyped = true;
    }
    const bool hasBoth = !submission.notes.empty() && !declaration.notes.empty();
    submission.notes += (hasBoth ? "\n" : "") + excerpt(declaration.notes, 10'000);
    for (auto& [name, chosen] : declaration.options) {
      const auto match = names.find(name);
      if (match.problems.size() != 1) {
        throw InputError(unknownWord("problem", name, problems, &Problem::id), chosen.place);
      }
      choices[match.problems.front()] = std::move(chosen);
    }
  } catch (const InputError& error) {
    unreadable = error.diagnostic();
    submission.warnings.push_back(*unreadable);
  }
  for (const auto* problem : problems) {
    if (const auto entry = submission.entries.find(problem->id);
        entry != submission.entries.end()) {
      settleOptions(*problem, entry->second, choices[problem], unreadable, submission);
    }
  }
}

}  // namespace grader
