#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/collect/matching/submission_file.hpp"
#include "grader/report/pages/view.hpp"
#include "grader/serve/marking/answer_view.hpp"

namespace grader::serve::marking {
namespace {

constexpr std::size_t mostFilesShown = 30;
constexpr std::size_t mostBytesOfAFile = 20'000;
constexpr std::size_t digitKeys = 9;

/// Empty for a file that is no text.
std::string shownTextOf(const HandedFile& file) {
  const auto text = withUnixLineEnds(decodeText(file.bytes));
  return contains(text, {"\0", 1}) ? "" : excerpt(text, mostBytesOfAFile);
}

}  // namespace

std::string filesHtml(const Scene& scene, const Answer& answer,
                      const std::vector<HandedFile>& files) {
  std::vector<const HandedFile*> offered;
  for (const auto& file : files) {
    if (isUtf8(file.path) && !isSubmissionFile(file)) {
      offered.push_back(&file);
    }
  }
  // Those that the grader asks about come first, and the first two show where they differ.
  const auto& error = answer.grade.evidence.error;
  const auto doubt = error && !answer.grade.automaticScore ? error->message.text() : "";
  const auto others = std::ranges::stable_partition(
      offered, [&](const HandedFile* file) { return contains(doubt, "'" + file->path + "'"); });
  const bool hasRivals = offered.size() - others.size() >= 2;

  View view{{"isChosen", !entryAmong(scene.entries, answer.id()).files.empty()},
            {"several", offered.size() > 1}};
  for (std::size_t i = 0; i < offered.size(); ++i) {
    View one{{"path", offered[i]->path},
             {"number", i + 1},
             {"hasKey", i < digitKeys},
             {"size", scene.say("{} byte|{} bytes", offered[i]->bytes.size())}};
    const auto text = i < mostFilesShown ? shownTextOf(*offered[i]) : "";
    const auto rival = hasRivals && i < 2 ? shownTextOf(*offered[1 - i]) : "";
    const auto rivalsLines = lines(rival);
    for (const auto line : lines(text)) {
      one.add("lines", {{"code", line},
                        {"differs", !rival.empty() && std::ranges::count(rivalsLines, line) == 0}});
    }
    view.add("files", one);
  }
  return view.render("serve/marking/web/files.html", scene.say);
}

}  // namespace grader::serve::marking
