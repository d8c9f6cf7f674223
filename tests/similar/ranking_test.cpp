#include "grader/similar/measure/ranking.hpp"

#include <algorithm>
#include <numeric>
#include <random>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "grader/base/text/strings.hpp"
#include "grader/similar/measure/passages.hpp"
#include "grader/similar/tokens/readers.hpp"
#include "grader/similar/tokens/turing/machine_tokens.hpp"
#include "tests/similar/samples.hpp"

namespace grader::similar {
namespace {

namespace alike = test::alike;

Code codeOfWords(const std::string& text) {
  return codeFrom({{"a", text}}, std::vector<Tokens>{plainTokens(text, false)});
}

Code codeOfMachine(const std::string& text) {
  return codeFrom({{"a", text}}, std::vector<Tokens>{machineTokens(text)});
}

Hashes shapesIn(Code code) {
  return GivenCode({}).ownPassages(code).shapes;
}

Ranking rankingOf(const std::vector<std::string>& texts, const std::string& given = "",
                  const RankingRequest& request = {.allPairs = true}) {
  std::vector<Code> codes(texts.size());
  std::ranges::transform(texts, codes.begin(), codeOfWords);
  return rank(codes, codeOfWords(given), request);
}

float scoreIn(const Ranking& ranking, std::uint32_t first, std::uint32_t second) {
  const auto found = std::ranges::find_if(ranking.pairs, [&](const Pair& pair) {
    return pair.first == first && pair.second == second;
  });
  return found != ranking.pairs.end() ? found->score : -1;
}

/// Lines that no other `seed` gives.
std::string unlikeAnyOther(std::size_t seed) {
  std::string text = "void own() {\n";
  for (std::size_t line = 0; line < 8; ++line) {
    text += fmt::format("x = {0} * y + {0}{1} - z[{1}{0}];\n", 100 + seed, line);
  }
  return text + "}\n";
}

TEST(SimilarRanking, ACopyComesFirstAndItsMatchesDoNotOverlap) {
  const auto ranking = rankingOf({alike::longestRun, alike::runningCount,
                                  replaced(alike::longestRunCopy, "new", "w"), alike::byRecursion});
  ASSERT_EQ(ranking.pairs.size(), 6);
  EXPECT_EQ(ranking.pairs[0].score, scoreIn(ranking, 0, 2));
  EXPECT_GT(ranking.pairs[0].score, 0.9);
  EXPECT_LT(ranking.pairs[1].score, leastListedScore);
  EXPECT_FALSE(ranking.isTooSmall);
  ASSERT_EQ(ranking.shown.size(), 1);
  auto stretches = ranking.shown[0].stretches;
  ASSERT_EQ(stretches.size(), 3);
  std::ranges::sort(stretches, {}, &Stretch::inFirst);
  EXPECT_LE(stretches[0].inFirst + stretches[0].length, stretches[1].inFirst);
  EXPECT_GT(stretches[0].inSecond, stretches[2].inSecond);
}

TEST(SimilarRanking, GivenCodeAndWhatManyWroteCountForLittle) {
  std::vector<std::string> texts;
  texts.reserve(20);
  for (std::size_t student = 0; student < 20; ++student) {
    texts.push_back(alike::longestRun + unlikeAnyOther(student));
  }
  EXPECT_GT(rankingOf({texts[0], texts[1]}).pairs[0].score, 0.5);
  EXPECT_LT(rankingOf({texts[0], texts[1]}, alike::longestRun).pairs[0].score, 0.1);
  EXPECT_LT(rankingOf(texts).pairs[0].score, 0.05);
  EXPECT_EQ(rankingOf({alike::longestRun, alike::longestRun}, alike::longestRun).pairs[0].score, 0);
}

TEST(SimilarRanking, SharedCommentsAddToAScoreAndCannotMakeOne) {
  const std::string comment =
      "// the quick brown fox jumps over the lazy dog while five boxing wizards jump quickly\n";
  const auto without = rankingOf({alike::runningCount, alike::byRecursion}).pairs[0].score;
  const auto with =
      rankingOf({comment + alike::runningCount, comment + alike::byRecursion}).pairs[0].score;
  EXPECT_GT(with, without);
  EXPECT_LT(with, leastListedScore);
}

TEST(SimilarRanking, OneLineProgramsAreTooSmallAndEmptyOnesScoreNothing) {
  const std::string sum = "print(a + b)";
  const auto ranking = rankingOf({sum, sum, sum, "", ""});
  EXPECT_TRUE(ranking.isTooSmall);
  EXPECT_EQ(ranking.listedCount, 0);
  EXPECT_EQ(scoreIn(ranking, 3, 4), 0);
  EXPECT_TRUE(
      rankingOf({"int a, b; scanf(&a, &b); a += b; printf(a); puts(0); return 0;"}).isTooSmall);
}

TEST(SimilarRanking, PastSolutionsArePairedOnlyWithPresentOnes) {
  const auto ranking = rankingOf({alike::longestRun, alike::longestRun, alike::longestRun}, "",
                                 {.pastCount = 2, .allPairs = true});
  EXPECT_EQ(ranking.pairs.size(), 2);
  EXPECT_GT(scoreIn(ranking, 2, 0), 0.8);
}

TEST(SimilarRanking, AClusterIsListedWholeAndShownByFewPairs) {
  std::vector<std::string> texts(8, alike::longestRun);
  for (std::size_t student = 0; student < 40; ++student) {
    texts.push_back(unlikeAnyOther(student));
  }
  texts.push_back(texts.back());
  const auto ranking = rankingOf(texts, "", {.jobs = 2});
  EXPECT_EQ(ranking.pairs.size(), 8 * 7 / 2 + 1);
  EXPECT_LE(ranking.shown.size(), 2 * 8);
  ASSERT_EQ(ranking.clusters.size(), 1);
  EXPECT_THAT(ranking.clusters[0].members, testing::ElementsAre(0, 1, 2, 3, 4, 5, 6, 7));
}

TEST(RareMistakes, AreTheWrongAnswersOfAFewAboutTheseVeryFiles) {
  ProblemWorks problem{"p"};
  Results results;
  const auto add = [&](const std::string& fingerprint, const std::string& got) -> Evidence& {
    const auto id = std::to_string(problem.works.size());
    problem.works.push_back({id, id, {{"a.c", "text " + id}}});
    results.students.push_back({.id = id});
    return results.students.back().problems["p"].evidence = {.total = 1,
                                                             .failures = {{.got = got}},
                                                             .fingerprint = fingerprint,
                                                             .sources = {{"a.c", "text " + id}}};
  };
  for (int twice = 0; twice < 2; ++twice) {
    add("rare", "42");
    add("common", "0");
    add("common", "0");
    add("silent", "\n");
    add("foreseen", "1").hint = "Start from zero";
    add("crash", "7").failures[0].verdict = Verdict::RuntimeError;
    add("earlier", "3").sources[0].text = "what was graded";
  }
  const auto mistakes = rareMistakes(problem, results);
  ASSERT_EQ(mistakes.size(), 1);
  EXPECT_THAT(mistakes[0].works, testing::ElementsAre(0, 7));
  EXPECT_EQ(mistakes[0].example.got, "42");
}

RC_GTEST_PROP(SimilarMachines, NamesOfStatesAndOrderOfRulesChangeNothing, (unsigned seed)) {
  constexpr std::size_t states = 6;
  std::mt19937 random(seed);
  std::vector<std::size_t> names(states);
  std::iota(names.begin(), names.end(), 0);
  std::shuffle(names.begin() + 1, names.end(), random);
  std::vector<std::string> rules;
  std::vector<std::string> renamed;
  for (std::size_t state = 0; state < states; ++state) {
    for (const char symbol : {'A', 'B', '-'}) {
      const auto next = symbol == 'A' ? (state + 1) % states : random() % states;
      const auto action = fmt::format("{}, {}", "AB-"[random() % 3], "<>"[random() % 2]);
      rules.push_back(fmt::format("({}, {}, {}, {})", state, symbol, next, action));
      renamed.push_back(fmt::format("({},{},{},{})", names[state], symbol, names[next], action));
    }
  }
  std::shuffle(renamed.begin(), renamed.end(), random);
  const auto shapes = shapesIn(codeOfMachine(joined(rules, "\n")));
  RC_ASSERT(!shapes.empty());
  RC_ASSERT(shapes == shapesIn(codeOfMachine(joined(renamed, " "))));
}

TEST(SimilarMachines, ClassesAndFaultyLinesHideNothing) {
  const std::string spelt = "(0,A,0,A,>) # è\n(0,B,0,B,>) (0,-,end,\\),<)\n(end,A,0,B,<)\n";
  const auto shapes = shapesIn(codeOfMachine(spelt));
  EXPECT_EQ(shapesIn(codeOfMachine("(0,[AB],0,[AB],>)\n(oops\n(0,-,x,\\),<)\n(x,a,0,b,<)")),
            shapes);
  EXPECT_NE(shapesIn(codeOfMachine(replaced(spelt, "(end,A,0,", "(end,A,end,"))), shapes);
  std::vector<std::string> places;
  for (const auto& token : machineTokens(spelt)) {
    places.push_back(spelt.substr(token.begin, token.end - token.begin));
  }
  places.erase(std::unique(places.begin(), places.end()), places.end());
  EXPECT_THAT(places, testing::ElementsAre("(0,-,end,\\),<)", "(0,A,0,A,>)", "(0,B,0,B,>)",
                                           "(end,A,0,B,<)"));
  EXPECT_THAT(machineTokens("no machine"), testing::IsEmpty());
}

}  // namespace
}  // namespace grader::similar
