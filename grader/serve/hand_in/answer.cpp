#include "grader/serve/hand_in/answer.hpp"

#include <algorithm>
#include <iterator>
#include <utility>
#include <variant>

#include "grader/base/text/strings.hpp"
#include "grader/collect/downloads/collector.hpp"
#include "grader/collect/matching/submission_file.hpp"
#include "grader/serve/hand_in/keeping/class_folder.hpp"
#include "grader/serve/hand_in/limits.hpp"

namespace grader::serve::hand_in {
namespace {

/// A small archive may hold far more than a server can open for each of 300 students.
void requireModest(const HandedFile& file, UnpackBudget& budget, std::size_t depth = 0) {
  if (depth <= maxArchiveDepth && file.unreadable.empty() && isArchive(file)) {
    readArchive({file.path, std::string_view(file.bytes)}, budget,
                [&](const ArchiveEntry& entry) { requireModest(entry.file, budget, depth + 1); });
  }
}

void requireOwnAnswer(const Problem& problem, const Submission& submission) {
  for (const auto& [id, entry] : submission.entries) {
    if (const auto* solution = std::get_if<Solution>(&entry);
        solution != nullptr && id != problem.id) {
      throw Refusal(Status::BadRequest,
                    Message("By its name, {} answers {} and not {}. Choose that problem, or rename "
                            "the file.",
                            fileNameOf(solution->files.front().name), id, problem.id));
    }
  }
  if (!submission.entries.contains(problem.id) && !submission.absences.contains(problem.id)) {
    throw Refusal(Status::BadRequest,
                  Message("Nothing in this answers {}. Check the problem, the file and its name.",
                          problem.id));
  }
}

}  // namespace

HandIn unpacked(const FileTree& files, const std::string& folder) {
  HandIn handIn;
  Collector collector(handIn);
  UnpackBudget budget{.maxEntries = maxUnpackedEntries, .maxSize = maxUnpackedSize};
  for (const auto& [name, bytes] : files) {
    HandedFile file{joinedPath(folder, name), bytes};
    try {
      requireModest(file, budget);
    } catch (const InputError& error) {
      throw Refusal(Status::BadRequest, error.diagnostic().message, {name});
    }
    if (!isClutter(name) || isCompiledFile(name)) {
      collector.add(std::move(file));
    }
    if (!handIn.refusals.empty()) {
      throw Refusal(Status::BadRequest, handIn.refusals.front().message, {name});
    }
  }
  return handIn;
}

Submission submissionOf(const Version& version, const FileTree& files, const Matcher& matcher) {
  auto handIn = unpacked(files, version.problem);
  handIn.files.push_back({submissionFileName, Dossier{.versions = {version}}.submissionFile()});
  return matcher.match(handIn);
}

void checkAnswer(const Problem& problem, const FileTree& files, const Matcher& matcher,
                 Version& version) {
  const auto handIn = unpacked(files, problem.id);
  const auto submission = matcher.match(handIn);
  requireOwnAnswer(problem, submission);
  version.notes = version.notes.empty() ? submission.notes : version.notes;
  const auto entry = submission.entries.find(problem.id);
  if (entry == submission.entries.end()) {
    return;
  }
  if (const auto* doubt = std::get_if<Diagnostic>(&entry->second)) {
    // Ours will take the place of theirs, and nobody would see that it could not be read.
    if (isSubmissionFile({doubt->place.file})) {
      throw Refusal(Status::BadRequest, doubt->message, doubt->place);
    }
    return;
  }
  const auto& solution = std::get<Solution>(entry->second);
  if (const auto& allowed = problem.languages;
      solution.language != nullptr && !allowed.empty() &&
      std::ranges::count(allowed, solution.language->name) == 0) {
    throw Refusal(Status::BadRequest, Message("this is {}, but the problem takes only {}",
                                              solution.language->name, joined(allowed)));
  }
  const auto defaults = problem.completeOptions({});
  std::ranges::set_difference(solution.options, defaults,
                              std::inserter(version.options, version.options.end()));
}

}  // namespace grader::serve::hand_in
