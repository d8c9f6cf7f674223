#include "grader/collect/listing.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"

namespace grader {
namespace {

std::string entryText(const Entry& entry) {
  if (const auto* doubt = std::get_if<Diagnostic>(&entry)) {
    return "not-graded: " + describe({doubt->message, {doubt->place.file, doubt->place.line}});
  }
  std::vector<std::string> names;
  std::ranges::transform(std::get<Solution>(entry).files, std::back_inserter(names),
                         &SourceFile::name);
  return printable(joined(names));
}

std::string studentListing(const Submission& submission, const std::vector<Problem>& problems,
                           std::size_t width) {
  const bool idSaysName = submission.id.starts_with(submission.name);
  auto text = printable(submission.id + (idSaysName ? "" : " (" + submission.name + ")")) + "\n";
  const auto addLine = [&](const std::string& label, const std::string& value) {
    text += fmt::format("  {:{}}  {}\n", printable(label), width, value);
  };
  std::vector<std::string> missing;
  for (const auto& problem : problems) {
    const auto entry = submission.entries.find(problem.id);
    const auto manual = submission.manualScores.find(problem.id);
    if (manual != submission.manualScores.end()) {
      addLine(problem.id, fmt::format("scored {} by hand: {}", manual->second.score,
                                      printable(manual->second.reason)));
    } else if (entry != submission.entries.end()) {
      addLine(problem.id, entryText(entry->second));
    } else if (submission.absences.contains(problem.id)) {
      addLine(problem.id, "missing: " + describe(submission.absences.at(problem.id)));
    } else {
      missing.push_back(problem.id);
    }
  }
  if (!missing.empty()) {
    addLine("missing:", printable(joined(missing)));
  }
  for (const auto& file : submission.unmatched) {
    addLine("unmatched:", printable(file));
  }
  return text;
}

}  // namespace

std::string matchListing(const ClassWork& classWork, const std::vector<Problem>& problems) {
  auto width = std::string_view("unmatched:").size();
  for (const auto& problem : problems) {
    width = std::max(width, problem.id.size());
  }
  std::string text;
  for (const auto& submission : classWork.submissions) {
    text += studentListing(submission, problems, width);
  }
  for (const auto& file : classWork.unmatched) {
    text += fmt::format("{} belongs to no student\n", printable(file));
  }
  return text;
}

}  // namespace grader
