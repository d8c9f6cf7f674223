#include "grader/report/wording/wording.hpp"

#include <algorithm>

#include <gmock/gmock.h>

#include "grader/base/system/file.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/spelling.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/problems/problem_file.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/small_class.hpp"

namespace grader::test {
namespace {

/// A pattern less its words: `{}|{}` for "{} rule|{} rules".
std::string slotsOf(std::string_view pattern) {
  std::string slots;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    slots += pattern.substr(i, 2) == "{}" ? "{}" : "";
    slots += pattern[i] == '|' ? "|" : "";
  }
  return slots;
}

/// What follows each `opening` in the file, up to `closing`.
std::vector<std::string> quotedAfter(const std::filesystem::path& file, std::string_view opening,
                                     char closing) {
  const auto text = readFile(file);
  std::vector<std::string> found;
  for (auto at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
    at += opening.size();
    found.push_back(text.substr(at, text.find(closing, at) - at));
  }
  return found;
}

TEST(Wording, EachTranslationHasThePlaceholdersOfItsEnglish) {
  ASSERT_GT(phraseBookOf(ReportLanguage::Italian).size(), 200);
  for (const auto& [english, italian] : phraseBookOf(ReportLanguage::Italian)) {
    EXPECT_EQ(slotsOf(italian), slotsOf(english)) << english;
  }
}

TEST(Wording, EveryPhraseOfTheReportsIsTranslated) {
  auto phrases = allNames<Verdict>();
  for (const auto& file : std::filesystem::recursive_directory_iterator(inRepository("grader"))) {
    const auto extension = file.path().extension();
    if (extension == ".html" || extension == ".cpp") {
      const auto found = quotedAfter(file, extension == ".html" ? "{{#say}}" : "say(\"",
                                     extension == ".html" ? '{' : '"');
      phrases.insert(phrases.end(), found.begin(), found.end());
    }
  }
  ASSERT_GT(phrases.size(), 100);
  for (const auto& phrase : phrases) {
    EXPECT_TRUE(phraseBookOf(ReportLanguage::Italian).contains(phrase)) << phrase;
  }
}

TEST(Wording, EveryGroupAndHintOfTheTwelveIsTranslated) {
  for (const auto& problem : listFolder(inRepository("problems"))) {
    const auto translations = loadTexts(problem)["it"].translations;
    std::vector<std::string> texts;
    for (const auto& file : std::filesystem::recursive_directory_iterator(problem)) {
      if (file.is_regular_file()) {
        const auto found =
            quotedAfter(file, file.path().extension() == ".yaml" ? "- name: " : " hint: ", '\n');
        texts.insert(texts.end(), found.begin(), found.end());
      }
    }
    EXPECT_GT(texts.size(), 3) << problem.path();
    for (const auto& text : texts) {
      EXPECT_TRUE(translations.contains(replaced(text, "\"", ""))) << problem.path() << text;
    }
  }
}

TEST(Wording, TranslatesThePatternAndNeverItsValues) {
  const Wording say(ReportLanguage::Italian);
  EXPECT_EQ(say.translated({Message("threw {}", "missing")}).message.text(), "ha lanciato missing");
  EXPECT_EQ(say.translated({Message("is new: {}", 1)}).message.text(), "is new: 1");
  EXPECT_EQ(say.translated({unknownWord("key", "nmae", {"name"})}).message.text(),
            "chiave sconosciuta 'nmae'; forse intendevi 'name'?");
}

TEST(Wording, TheFirstValuePicksSingularOrPlural) {
  EXPECT_EQ(Wording()("{} student|{} students", 1), "1 student");
  EXPECT_EQ(Wording()("{} student|{} students", 0), "0 students");
  EXPECT_EQ(Wording(ReportLanguage::Italian)("{} student|{} students", 11), "11 studenti");
  EXPECT_EQ(Wording()("warning: {}", "a|b"), "warning: a|b");
}

TEST(Wording, NumbersFollowTheLanguage) {
  EXPECT_EQ(Wording().number(100), "100");
  EXPECT_EQ(Wording().number(0), "0");
  EXPECT_EQ(Wording().number(11.825), "11.83");
  EXPECT_EQ(Wording(ReportLanguage::Italian).number(2.5), "2,5");
}

TEST(Wording, AProblemFallsBackToTheLanguageItHas) {
  auto problem = smallClass().problems[0];
  const Wording say(ReportLanguage::Italian);
  EXPECT_EQ(say.about(problem, problem.title), "Due");
  EXPECT_EQ(say.about(problem, problem.groups[1].name), "long tapes");
  EXPECT_THAT(say.statement(problem), testing::StartsWith("# Due"));
  problem.texts["it"].statement = "";
  EXPECT_THAT(say.statement(problem), testing::StartsWith("# Twos"));
}

TEST(DocumentText, EscapesWhatXmlCannotHold) {
  EXPECT_EQ(documentText("è\t\n\x1b\xff\xef\xbf\xbf."), "è\t\n\\x1b\\xff\\uffff.");
}

}  // namespace
}  // namespace grader::test
