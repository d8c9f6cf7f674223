#include <gmock/gmock.h>

#include "grader/base/text/diagnostic.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/spelling.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader {
namespace {

using namespace std::string_view_literals;
using testing::ElementsAre;
using testing::IsEmpty;

TEST(Strings, AFinalLineEndStartsNoLine) {
  EXPECT_THAT(lines("a\n\nb\n"), ElementsAre("a", "", "b"));
  EXPECT_THAT(lines(""), IsEmpty());
}

TEST(Strings, WordsLieBetweenAnyWhiteSpace) {
  EXPECT_THAT(words(" a\tbc\r\n d "), ElementsAre("a", "bc", "d"));
  EXPECT_THAT(words(" \n"), IsEmpty());
}

TEST(Strings, AReplacementIsNotSearchedAgain) {
  EXPECT_EQ(replaced("aXa", "a", "aa"), "aaXaa");
}

TEST(Strings, ANumberIsDecimalAndFillsTheText) {
  EXPECT_EQ(parseNumber<int>("010"), 10);
  EXPECT_EQ(parseNumber<double>("2.5"), 2.5);
  for (const auto* text : {"", "1x", " 1", "0x10", "-1", "4294967296"}) {
    EXPECT_EQ(parseNumber<unsigned>(text), std::nullopt) << text;
  }
}

TEST(Unicode, DecodesWhatEditorsSave) {
  for (const auto bytes : {"più"sv, "\xEF\xBB\xBFpiù"sv, "pi\xF9"sv, "\xFF\xFEp\0i\0\xF9\0"sv,
                           "\xFE\xFF\0p\0i\0\xF9"sv, "p\0i\0\xF9\0"sv, "\0p\0i\0\xF9"sv}) {
    EXPECT_EQ(decodeText(bytes), "più") << printable(bytes);
  }
  EXPECT_EQ(decodeText("\xFF\xFE"), "");
}

TEST(Unicode, AStrayZeroDoesNotMakeTextUtf16) {
  for (const auto text : {"int main() {}\0\n"sv, "a\0bcdefghijklmnopqrstuvwxyz = 1 + 2\n"sv,
                          "(0,A,1,B,>)\0\0\0\0"sv}) {
    EXPECT_EQ(decodeText(text), text) << printable(text);
  }
}

TEST(Unicode, Utf16WithNoMarkIsKnownHoweverItStarts) {
  for (const std::string text :
       {"\r\n\r\n\t\t\r\n\tint x;\r\n",
        "# \t\t\t\t\t\t\t\t\t\t\t\t\t\t\t\t note\r\n(0,A,1,B,>)\r\n", "id,name\r\n"}) {
    std::string wide;
    for (const char letter : text) {
      wide += {letter, '\0'};
    }
    EXPECT_EQ(decodeText(wide), text);
  }
}

TEST(Unicode, WideLettersTakeTwoColumnsAndAccentsNone) {
  EXPECT_EQ(displayWidth("a李e\u0301"), 4);
}

TEST(Unicode, DamagedUtf16IsStillText) {
  EXPECT_THAT(decodeText("\xFF\xFEp\0i"sv), testing::StartsWith("p"));
  EXPECT_THAT(decodeText("\xFF\xFEp\0\0\xD8i\0"sv), testing::StartsWith("p"));
}

TEST(Unicode, NormalisesLineEndsSpacesCaseAndAccents) {
  EXPECT_EQ(withUnixLineEnds("a\r\nb\rc\n\r"), "a\nb\nc\n\n");
  EXPECT_EQ(withPlainSpaces("a\u00A0b\u200Bc\u2003d"), "a bc d");
  EXPECT_EQ(upperCased("più straße"), "PIÙ STRASSE");
  EXPECT_EQ(withoutAccents("Niccolò e\u0301"), "Niccolo e");
  EXPECT_EQ(toUtf8(toCodePoints("è\xA0!", true)), "è\u00A0!");
}

TEST(Printable, ATerminalGetsNoCommands) {
  EXPECT_EQ(printable("\x1b[2J\n\xFFè"), "\\x1b[2J\\n\\xffè");
  EXPECT_EQ(printable(toUtf8(std::u32string(1, 0x202E))), "\\u202e");
  EXPECT_EQ(printableBlock("a\r\n\tb\x07\n", "> "), "> a\n>     b\\x07");
}

TEST(Printable, AnExcerptIsCutBetweenCharactersAndSaysSo) {
  EXPECT_EQ(excerpt("èèèè", 3), "èè… [4 more bytes]");
  EXPECT_EQ(excerpt("abc", 3), "abc");
}

TEST(Message, AValueNeverBecomesWording) {
  EXPECT_EQ(Message("{} and {}", "{}", 2).text(), "{} and 2");
}

TEST(Spelling, SuggestsOnlyAWordThatIsClose) {
  EXPECT_EQ(unknownWord("key", "Titel", {"kind", "title"}).text(),
            "unknown key 'Titel'; did you mean 'title'?");
  EXPECT_EQ(unknownWord("key", "author", {"kind", "title"}).text(),
            "unknown key 'author'; expected one of: kind, title");
}

TEST(Diagnostic, TheCaretAllowsForTabsAndWideCharacters) {
  EXPECT_EQ(describe({Message("bad"), {"f", 2, 4, "\t日èx"}}), "f:2:4: bad\n   日èx\n      ^");
}

TEST(Diagnostic, ALongLineIsCutAroundTheCaret) {
  const std::string side(100, 'a');
  EXPECT_EQ(describe({Message("bad"), {"f", 1, 201, side + side + side + side}}),
            "f:1:201: bad\n  …" + side + side + "…\n" + std::string(103, ' ') + "^");
}

}  // namespace
}  // namespace grader
