#include "grader/report/report_folder.hpp"

#include <algorithm>
#include <functional>
#include <vector>

#include <fmt/format.h>

#include "grader/base/system/digest.hpp"
#include "grader/base/system/parallel.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/report/exports/exports.hpp"
#include "grader/report/pages/pages.hpp"
#include "grader/store/term_notes.hpp"

namespace grader {
namespace {

constexpr std::size_t longestPlainId = 100;
constexpr std::size_t longestSlug = 40;
constexpr std::size_t digitsOfDigest = 12;

bool isLowerOrDigit(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
}

/// Windows keeps these for devices, whatever follows the dot.
bool isDeviceName(std::string_view id) {
  const auto stem = id.substr(0, id.find('.'));
  const bool isPort = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                      stem[3] >= '0' && stem[3] <= '9';
  return isPort || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

bool isPlainId(std::string_view id) {
  const auto fits = [](char c) { return isLowerOrDigit(c) || c == '-' || c == '_' || c == '.'; };
  return !id.empty() && id.size() <= longestPlainId && isLowerOrDigit(id.front()) &&
         std::ranges::all_of(id, fits) && !isDeviceName(id);
}

std::string slugOf(std::string_view id) {
  std::string slug;
  const auto letters = asciiLowerCased(withoutAccents(toUtf8(toCodePoints(id))));
  for (const char letter : letters.substr(0, longestSlug)) {
    if (isLowerOrDigit(letter)) {
      slug += letter;
    } else if (!slug.empty() && slug.back() != '-') {
      slug += '-';
    }
  }
  return slug.empty() ? "page" : slug.substr(0, slug.find_last_not_of('-') + 1);
}

}  // namespace

void stageReports(const Results& results, OutputFolder& out, unsigned jobs) {
  // The slowest first. Each file is staged as it is made, so few are ever in memory.
  std::vector<std::function<void()>> tasks{
      [&] { out.stage("grades.xlsx", gradesXlsx(results, out.privateFolder())); },
      [&] { out.stage("index.html", classPage(results, exists(out.path() / "similar.html"))); },
      [&] { out.stage("grades.csv", gradesCsv(results)); }};
  for (const auto& problem : results.problems) {
    tasks.emplace_back(
        [&] { out.stage("problems/" + pageName(problem.id), problemPage(results, problem)); });
  }
  auto termNotes = loadTermNotes(out.path());
  for (const auto& student : results.students) {
    tasks.emplace_back([&, note = termNotes[student.id].note] {
      out.stage("students/" + pageName(student.id), studentPage(results, student, note));
    });
  }
  inParallel(tasks.size(), jobs, [&](std::size_t index) { tasks[index](); });
}

std::string pageName(std::string_view id) {
  if (isPlainId(id)) {
    return fmt::format("{}.html", id);
  }
  // No plain id has a tilde, so the two kinds of name cannot meet.
  return fmt::format("{}~{}.html", slugOf(id), Digest().add(id).hex().substr(0, digitsOfDigest));
}

}  // namespace grader
