#include "grader/report/wording/wording.hpp"

#include <algorithm>
#include <map>

#include <gmock/gmock.h>

#include "grader/base/system/file.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/spelling.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/problems/problem_file.hpp"
#include "tests/report/message_patterns.hpp"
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
  const auto& book = phraseBookOf(ReportLanguage::Italian).byEnglish;
  ASSERT_GT(book.size(), 200);
  for (const auto& [english, italian] : book) {
    EXPECT_EQ(slotsOf(italian.pattern), slotsOf(english)) << english;
  }
}

TEST(Wording, PatternsAreFoundHoweverTheyAreWritten) {
  EXPECT_THAT(patternsIn(R"code(
    // Message("a comment")
    const Message named("one, " "and \"more\"", quoted("a value"), '"', 1'000);
    return say(isOne("x") ? "two" : "three", "another value") + R"(say("raw"))";
  )code"),
              testing::ElementsAre("one, and \"more\"", "two", "three"));
}

TEST(Wording, EveryMessageIsTranslated) {
  std::map<std::string, std::string> fileByPhrase;
  for (const auto& name : allNames<Verdict>()) {
    fileByPhrase[name] = "a verdict";
  }
  for (const auto* folder : {"grader", "reference"}) {
    for (const auto& file : std::filesystem::recursive_directory_iterator(inRepository(folder))) {
      const auto extension = file.path().extension();
      const bool isCode = extension == ".cpp" || extension == ".hpp";
      if (isCode || extension == ".html") {
        for (const auto& phrase :
             isCode ? patternsIn(readFile(file)) : quotedAfter(file, "{{#say}}", '{')) {
          fileByPhrase[phrase] = file.path().filename();
        }
      }
    }
  }
  ASSERT_GT(fileByPhrase.size(), 700);
  const auto& book = phraseBookOf(ReportLanguage::Italian).byEnglish;
  for (const auto& [phrase, file] : fileByPhrase) {
    const bool hasWords = asciiLowerCased(phrase).find_first_of("aeiouy") != std::string::npos;
    EXPECT_TRUE(!hasWords || book.contains(phrase)) << file << ": " << phrase;
  }
}

TEST(Wording, TheMarkOfACutIsTranslatedAndStudentsTextIsNot) {
  const Wording say(ReportLanguage::Italian);
  EXPECT_EQ(say.quoted("missing\n" + excerpt("abcdef", 2)), "missing\nab… [ancora 4 byte]");
  EXPECT_EQ(say.quoted("… [some more bytes]"), "… [some more bytes]");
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
