#include <algorithm>
#include <set>

#include "grader/base/system/file_tree.hpp"
#include "grader/collect/rosters/pairing.hpp"
#include "grader/exchange/gradebooks/gradebook.hpp"

namespace grader {
namespace {

/// The name and number by which Moodle finds who gets the page. In a group assignment that is the
/// group's number, which only the download has. Empty if there is none.
std::string feedbackAddress(const GradeRow& row, const std::vector<GradeRow>& rows) {
  const auto& listed = row.listed;
  const auto& result = *row.result;
  if (listed.group.empty()) {
    return listed.student.platformId.starts_with("moodle:") ? listed.student.id : "";
  }
  // The roster adds those with no work under their own numbers.
  const auto isMember = [&](const GradeRow& other) { return other.listed.student.id == result.id; };
  const bool isGroup =
      isGroupsWork(listed, identityOf(result)) && std::ranges::none_of(rows, isMember);
  return result.platformId.starts_with("moodle:") && (isGroup || isMembersCopy(listed, result.name))
             ? result.id
             : "";
}

}  // namespace

std::string feedbackZip(FilledSheet& filled,
                        const std::function<std::string(const StudentResult&)>& pageOf) {
  std::set<const StudentResult*> done;
  for (const auto& row : filled.rows) {
    if (row.isHeld && done.insert(row.result).second && !row.listed.group.empty()) {
      filled.warnings.push_back(
          {Message("the group '{}' gets no feedback file, since a member's row is left as it was",
                   row.listed.group)});
    }
  }
  FileTree pages;
  for (const auto& row : filled.rows) {
    if (!done.insert(row.result).second) {
      continue;
    }
    auto folder = feedbackAddress(row, filled.rows);
    std::ranges::replace_if(
        folder, [](unsigned char c) { return c < ' ' || c == '/' || c == '\\' || c == ':'; }, ' ');
    if (!folder.empty()) {
      pages[folder + "_assignsubmission_file_/feedback.html"] = pageOf(*row.result);
    } else if (!row.listed.group.empty() && row.result->score && !handedInNothing(*row.result)) {
      filled.warnings.push_back(
          {Message("Moodle cannot deliver a feedback file to '{}', which has no group number in "
                   "the download; hand out its page from students/ yourself",
                   row.listed.group)});
    }
  }
  return pages.empty() ? "" : zipOf(pages);
}

}  // namespace grader
