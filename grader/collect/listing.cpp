#include "grader/collect/listing.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/model/verdict.hpp"

namespace grader {
namespace {

/// `label: file:line: why`.
std::string reasonText(Verdict verdict, Diagnostic reason, const Translator& translate) {
  reason.message = Message("{}", translate(reason.message));
  return translate(Message(nameOf(verdict))) + ": " + describe(reason);
}

std::string entryText(const Entry& entry, const Translator& translate) {
  if (const auto* doubt = std::get_if<Diagnostic>(&entry)) {
    return reasonText(Verdict::NotGraded, {doubt->message, {doubt->place.file, doubt->place.line}},
                      translate);
  }
  std::vector<std::string> names;
  std::ranges::transform(std::get<Solution>(entry).files, std::back_inserter(names),
                         &SourceFile::name);
  return printable(joined(names));
}

std::string studentListing(const Submission& submission, const std::vector<Problem>& problems,
                           std::size_t width, const Translator& translate) {
  const bool idSaysName = submission.id.starts_with(submission.name);
  auto text = printable(submission.id + (idSaysName ? "" : " (" + submission.name + ")")) + "\n";
  const auto addLine = [&](const std::string& label, const std::string& value) {
    text += fmt::format("  {:{}}  {}\n", printable(label), width, value);
  };
  std::vector<std::string> missing;
  for (const auto& problem : problems) {
    const auto entry = submission.entries.find(problem.id);
    const auto marked = submission.marks.find(problem.id);
    if (const auto score = marked != submission.marks.end() ? marked->second.score : std::nullopt) {
      addLine(problem.id, translate(Message("scored {} by hand: {}", fmt::format("{}", *score),
                                            printable(marked->second.reason))));
    } else if (entry != submission.entries.end()) {
      addLine(problem.id, entryText(entry->second, translate));
    } else if (submission.absences.contains(problem.id)) {
      addLine(problem.id,
              reasonText(Verdict::Missing, submission.absences.at(problem.id), translate));
    } else {
      missing.push_back(problem.id);
    }
  }
  if (!missing.empty()) {
    addLine(translate(Message("missing:")), printable(joined(missing)));
  }
  for (const auto& file : submission.unmatched) {
    addLine(translate(Message("unmatched:")), printable(file));
  }
  return text;
}

}  // namespace

std::string matchListing(const ClassWork& classWork, const std::vector<Problem>& problems,
                         const Translator& translate) {
  auto width =
      std::max(translate(Message("missing:")).size(), translate(Message("unmatched:")).size());
  for (const auto& problem : problems) {
    width = std::max(width, problem.id.size());
  }
  std::string text;
  for (const auto& submission : classWork.submissions) {
    text += studentListing(submission, problems, width, translate);
  }
  for (const auto& file : classWork.unmatched) {
    text += printable(file) + " " + translate(Message("belongs to no student")) + "\n";
  }
  return text;
}

}  // namespace grader
