#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <span>

#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/collect/downloads/hand_in.hpp"
#include "grader/report/pages/view.hpp"
#include "grader/similar/page/listing.hpp"
#include "grader/similar/page/outputs.hpp"
#include "grader/similar/tokens/readers.hpp"

namespace grader::similar {
namespace {

constexpr std::size_t bytesForListings = 5'000'000;
constexpr std::size_t mostClustersShown = 50;
constexpr std::size_t mostMembersShown = 100;
constexpr std::size_t mostLeftOutShown = 200;
constexpr std::size_t fewestForRarity = 6;
constexpr std::size_t pairsInSummary = 3;

std::string shownScore(double score, const Wording& say) {
  return replaced(fmt::format("{:.2f}", score), ".", say.number(0.5).substr(1, 1));
}

std::string titleOf(const ProblemWorks& files, const Wording& say) {
  const auto* problem = files.problem;
  return problem != nullptr ? say.about({.texts = problem->texts}, problem->title)
                            : say("Files that answer no problem");
}

std::string countOf(const ProblemWorks& files, const Wording& say) {
  const std::size_t past = std::ranges::count_if(files.works, &Work::isPast);
  return say("{} solution|{} solutions", files.works.size() - past) +
         (past > 0 ? ", " + say("and {} from a past class|and {} from past classes", past) : "");
}

/// What the teacher should know before reading any score.
std::vector<std::string> cautionsAbout(const ComparedProblem& problem, const Wording& say) {
  const auto& works = problem.files.works;
  if (works.size() < 2) {
    return {say("There is nothing to compare it with.")};
  }
  std::vector<std::string> cautions;
  if (problem.ranking.isTooSmall) {
    cautions.push_back(
        say("This problem is too small, or its solutions too alike, for likeness to mean anything: "
            "most have only a few lines beyond the given code and what many wrote."));
  } else if (works.size() < fewestForRarity) {
    cautions.push_back(
        say("With so few solutions, what anyone would write cannot be told from what is rare."));
  }
  std::set<std::string> plain;
  for (const auto& work : works) {
    for (const auto& file : work.files) {
      if (!hasLexer(file.syntax)) {
        plain.insert(printable(extensionOf(file.name)));
      }
    }
  }
  if (!plain.empty()) {
    cautions.push_back(
        say("Read as plain words, which is less exact: {}", joined({plain.begin(), plain.end()})));
  }
  return cautions;
}

void addSharedMistake(View& view, const ComparedProblem& problem, const Pair& pair,
                      const Wording& say) {
  for (const auto& [works, graded, example] : problem.mistakes) {
    if (std::ranges::count(works, pair.first) + std::ranges::count(works, pair.second) == 2) {
      view.add("mistake",
               {{"who", say("Only {} of {} solutions fail the same cases with the same answers.",
                            works.size(), graded)},
                {"input", example.name.empty() ? trimmedEnd(example.input) : example.name},
                {"expected", trimmedEnd(example.expected)},
                {"got", trimmedEnd(example.got)}});
    }
  }
}

/// Its listings take from `room`, and are left out when there is none.
View pairView(const ComparedProblem& problem, const ShownPair& shown, std::ptrdiff_t& room,
              const Wording& say) {
  const auto& first = problem.files.works[shown.pair.first];
  const auto& second = problem.files.works[shown.pair.second];
  View view{{"score", shownScore(shown.pair.score, say)},
            {"percent", static_cast<std::uint64_t>(std::lround(shown.pair.score * 100))},
            {"first", first.name},
            {"second", second.name},
            {"isPast", second.isPast},
            {"isSmall", shown.isSmall && !problem.ranking.isTooSmall}};
  addSharedMistake(view, problem, shown.pair, say);
  if (room > 0) {
    const auto listings = markedListings(problem, shown, say);
    for (const auto* work : {&first, &second}) {
      View side{{"name", work->name}, {"id", work->id != work->name ? work->id : ""}};
      const auto& listing = listings[work == &first ? 0 : 1];
      side.setWhole("listing", listing);
      view.add("sides", side);
      room -= std::ssize(listing);
    }
  }
  return view;
}

View clusterView(const Cluster& cluster, const ProblemWorks& files, const Wording& say) {
  const auto& members = cluster.members;
  View view{{"size", say("{} solution|{} solutions", members.size())},
            {"range", say("linked by scores from {} to {}", shownScore(cluster.lowest, say),
                          shownScore(cluster.highest, say))},
            {"isCut", members.size() > mostMembersShown}};
  for (const auto member : std::span(members).first(std::min(members.size(), mostMembersShown))) {
    view.add("members", {{"name", files.works[member].name}});
  }
  return view;
}

View problemView(const ComparedProblem& problem, std::ptrdiff_t room, const Wording& say) {
  const auto& ranking = problem.ranking;
  View view{{"name", titleOf(problem.files, say)}, {"count", countOf(problem.files, say)}};
  if (problem.files.works.size() >= fewestForRarity) {
    view.set({"usual", say("half of them score at least {} with some other",
                           shownScore(ranking.usualBest, say))});
  }
  for (const auto& caution : cautionsAbout(problem, say)) {
    view.add("cautions", {{"text", caution}});
  }
  for (std::size_t i = 0; i < std::min(ranking.clusters.size(), mostClustersShown); ++i) {
    view.add("clusters", clusterView(ranking.clusters[i], problem.files, say));
  }
  for (const auto& shown : ranking.shown) {
    view.add("pairs", pairView(problem, shown, room, say));
  }
  if (ranking.listedCount > ranking.shown.size()) {
    view.set({"unshown", say("{} more pair is in similar.csv.|{} more pairs are in similar.csv.",
                             ranking.listedCount - ranking.shown.size())});
  }
  view.set({"isQuiet", ranking.shown.empty() && problem.files.works.size() > 1});
  return view;
}

void addLeftOut(View& view, const std::vector<LeftOutFile>& leftOut, const Wording& say) {
  std::map<std::string, std::vector<const LeftOutFile*>> byCause;
  for (const auto& file : leftOut) {
    byCause[say.translated({file.why}).message.text()].push_back(&file);
  }
  view.set({"leftOutCount", say("{} file was left out|{} files were left out", leftOut.size())});
  for (const auto& [cause, files] : byCause) {
    View some{{"cause", cause}, {"isCut", files.size() > mostLeftOutShown}};
    for (const auto* file : std::span(files).first(std::min(files.size(), mostLeftOutShown))) {
      some.add("files", {{"path", joinedPath(file->student, file->path)}});
    }
    view.add("leftOut", some);
  }
}

}  // namespace

std::string similarPage(const ComparedClass& compared, const Wording& say) {
  View view{{"lang", say.language()}, {"title", say("Similar work")}};
  view.setWhole("style", compactFile("similar/page/similar.css"));
  view.setWhole("script", compactFile("similar/page/similar.js"));
  const auto withPairs = std::ranges::count_if(
      compared.problems, [](const auto& problem) { return !problem.ranking.shown.empty(); });
  const auto room =
      static_cast<std::ptrdiff_t>(bytesForListings) / std::max<std::ptrdiff_t>(withPairs, 1);
  for (const auto& problem : compared.problems) {
    view.add("problems", problemView(problem, room, say));
  }
  addLeftOut(view, compared.leftOut, say);
  return view.render("similar/page/similar.html", say);
}

std::string similarSummary(const ComparedClass& compared, const Wording& say) {
  std::string text;
  for (const auto& problem : compared.problems) {
    const auto& shown = problem.ranking.shown;
    const auto& works = problem.files.works;
    text += fmt::format("{}: {}; {}\n", printable(problem.files.id), countOf(problem.files, say),
                        say("{} pair to look at|{} pairs to look at", problem.ranking.listedCount));
    if (!shown.empty() || problem.ranking.isTooSmall) {
      for (const auto& caution : cautionsAbout(problem, say)) {
        text += "  " + caution + "\n";
      }
    }
    for (const auto& one : std::span(shown).first(std::min(shown.size(), pairsInSummary))) {
      text +=
          fmt::format("  {}  {}, {}\n", shownScore(one.pair.score, say),
                      printable(works[one.pair.first].id), printable(works[one.pair.second].id));
    }
  }
  if (!compared.leftOut.empty()) {
    text +=
        say("{} file was left out; the page says why.|{} files were left out; the page says why.",
            compared.leftOut.size()) +
        "\n";
  }
  return compared.problems.empty() ? say("No source code was found to compare.") + "\n" + text
                                   : text;
}

}  // namespace grader::similar
