#include "grader/collect/matching/matcher.hpp"

#include <algorithm>
#include <array>

#include "grader/base/text/strings.hpp"
#include "grader/collect/downloads/archive.hpp"
#include "grader/collect/matching/student_match.hpp"

namespace grader {

Matcher::Matcher(const Catalog& catalog, const std::vector<Language>& languages, Naming naming)
    : known_{catalog, languages, catalog.all(), NameIndex(catalog.all()), naming} {
  for (const auto* problem : known_.problems) {
    known_.teachers.try_emplace(problem, *problem, languages);
  }
}

Submission Matcher::match(const HandIn& handIn, const StudentDecisions& decisions) const {
  StudentMatch round(known_, handIn);
  round.applyDecisions(decisions);
  round.gatherClaims();
  round.chooseAmongClaims(Author::Student);
  round.questionLeftovers(false);
  auto submission = round.finish();
  for (const auto& [id, decision] : decisions.byProblem) {
    if (!decision.mark.empty()) {
      submission.marks[id] = decision.mark;
    }
  }
  return submission;
}

Submission Matcher::matchAll(const HandIn& handIn, Author author) const {
  StudentMatch round(known_, handIn);
  round.claimEverythingFor(*known_.problems.front());
  round.chooseAmongClaims(author);
  round.questionLeftovers(true);
  return round.finish();
}

DownloadHints Matcher::hints(std::vector<std::filesystem::path> excluded) const {
  return {[this](std::string_view name) { return isWork(name); }, std::move(excluded), &known_};
}

bool Matcher::isWork(std::string_view name) const {
  constexpr auto projectParts = std::to_array<std::string_view>(
      {"SRC", "PROGS", "LIB", "BIN", "OUT", "BUILD", "TARGET", "TEST", "TESTS", "DOC", "DOCS",
       "OLD", "NEW", "V", "FINAL", "BACKUP", "SUBMISSION"});
  const HandedFile file{std::string(withoutArchiveEnding(name))};
  const auto candidate = identify(file, known_.languages);
  const auto words = nameWords(candidate.stem);
  // Students may go by numbers.
  if (words.empty() || parseNumber<std::uint64_t>(candidate.stem)) {
    return candidate.isSource();
  }
  return candidate.isSource() || known_.names.find(candidate.stem).whole ||
         std::ranges::count(projectParts, words.front()) > 0;
}

}  // namespace grader
