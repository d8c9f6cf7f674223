#include "grader/base/yaml/yaml.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "tests/support/refusal.hpp"

namespace grader::yaml {
namespace {

using test::Examples;

std::string valueOfA(std::string_view text) {
  return parse(text, "f").root.at("a").data();
}

std::string refusalOf(std::string_view text) {
  return test::refusal([&] { valueOfA(text); });
}

void expectValues(const Examples& examples) {
  for (const auto& [text, value] : examples) {
    ASSERT_EQ(refusalOf(text), "accepted") << text;
    EXPECT_EQ(valueOfA(text), value) << text;
  }
}

void expectRefusals(const Examples& examples) {
  for (const auto& [text, refusal] : examples) {
    EXPECT_EQ(refusalOf(text), refusal) << text;
  }
}

TEST(Yaml, APlainValueIsTheTextAsWritten) {
  for (const std::string text : {"00", "010", "NO", "~", "NULL", "null", "1e3", "A.#X", ""}) {
    for (const auto* layout : {"a: {}", "a: {}\nnullable: 1", "a:\t{}\n", "a:\n  {}\nb: 1",
                               "{{a: {}, b: ~}}", "{{b: ~, a: {} }}"}) {
      expectValues({{fmt::format(fmt::runtime(layout), text), text}});
    }
  }
}

TEST(Yaml, AnyTextSurvivesBeingQuoted) {
  EXPECT_TRUE(rc::check([] {
    const std::u32string characters(U"a0 #:,-{}\"'\\\n\r\t\0\x04\x7f\x85\u00A0è\u2028\uFEFF😀", 24);
    const auto picks = *rc::gen::container<std::vector<std::size_t>>(
        rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, characters.size())));
    std::string text;
    for (const auto pick : picks) {
      text += toUtf8(characters.substr(pick, 1));
    }
    RC_ASSERT(valueOfA("{a: " + yaml::quoted(text) + "}") == text);
  }));
}

TEST(Yaml, ReadsWhatLibrariesAndEditorsWrite) {
  expectValues({
      {"%YAML 1.1\n---\na: 1\n...\n", "1"},
      {"---\na: 1\n---\n", "1"},
      {"a: 1  # one\n", "1"},
      {"b: &x '1'\na: *x", "1"},
      {"b: &x ~\na: *x", "~"},
      {"b: &x {a: 1}\n<<: *x", "1"},
      {"b: &x {a: 1}\n<<: [*x]\na: 2", "2"},
      {"a: |\n  1 \"\n  # 2\n", "1 \"\n# 2\n"},
      {"a: >-\n  1\n  2\n\n  3\n", "1 2\n3"},
      {"a: 1\n  2\n", "1 2"},
      {"a: '1\n\n  2\n\n  '\n", "1\n2\n"},
      {"a: '1\n\n\n  '\n", "1\n\n"},
      {"a: '\n\n  '\n", "\n"},
      {"a: \"1\\\n  \\ 2\"\n", "1 2"},
      {"{b: 'x\n    y', a: '1\n    2'}", "1 2"},
      {"b: &x\n  c: '1\n    2'\na: 3", "3"},
      {"a: 'it''s'", "it's"},
      {"a: it's \"so\"", "it's \"so\""},
      {R"(a: "\xE8\_\N\U0001F600")", "è\u00A0\u0085😀"},
      {R"("a": !!int "010")", "010"},
      {"{\n\"b\": [],\n\"a\":\"1\"\n}", "1"},
      {"\uFEFFa: \"1\r\n  è\"\r\n", "1 è"},
      {"\uFEFF\uFEFFa: \"1\"", "1"},
      {std::string("\xFF\xFE"
                   "a\0:\0 \0\xE8\0",
                   10),
       "è"},
  });
}

TEST(Yaml, NoBreakSpacesAreDataUnlessTheLayoutHasThemToo) {
  expectValues({{"a: \"1\u00A02\"", "1\u00A02"},
                {"a:\u00A0\"1\u00A02\"", "1 2"},
                {"b:\n\u00A0\u00A0c: 1\na: 2", "2"}});
}

TEST(Yaml, RefusesWhatWouldBeMisread) {
  expectRefusals({
      {"a: #..#\nb: 1", "f:1:4: YAML reads the # here as a comment; put the text in quotes"},
      {"a: A. #..#X", "f:1:4: YAML reads the # here as a comment; put the text in quotes"},
      {"b:\n  - {a: #.#, c: 1}\n  - {a: 1}",
       "f:2:9: YAML reads the # here as a comment; put the text in quotes"},
      {"a: !X", "f:1:4: YAML reads the ! here as a tag; put the text in quotes"},
      {"a: &X\nb: 1", "f:1:4: YAML reads the & here as an anchor; put the text in quotes"},
      {"a: “1”", "f:1:4: YAML does not know curly quotes; use \" instead"},
      {"a: [1]", "f:1:4: expected text; put it in quotes if it starts with [ or { or holds ': '"},
      {"a: 1\nb: 2\n'a': 3", "f:3:1: duplicate key 'a'; it is first given on line 1"},
      {"a: 1\n---\nb: 2", "f:3:1: expected one YAML document, but a second starts here"},
      {"a: 1\n---\n---\nb: 2", "f:3:1: expected one YAML document, but a second starts here"},
      {"{a: 1}\n, b", "f:2:1: expected one YAML document, but a second starts here"},
      {"a: 1\x04\nb: 2", "f:1:5: YAML allows this control character only as an escape in quotes"},
      {std::string("a: 1\0 2", 7), "f: is not a text file"},
  });
}

TEST(Yaml, ASyntaxErrorNamesItsCause) {
  expectRefusals({
      {"a:\n\t- 1", "f:2:2: YAML is indented with spaces, but this line has a tab"},
      {"a: [1, 2\nb: 3", "f:1:4: this [ is not closed"},
      {"a:\n  - {b: 1}\n  - {b: \"}\"\n  - {b: 3}", "f:3:5: this { is not closed"},
      {"a: -",
       "f:1:4: this is not valid YAML (illegal block entry); check the indentation, and put text "
       "with punctuation in quotes"},
  });
}

TEST(Yaml, WhicheverClosingQuoteIsMissingItsOpeningOneIsBlamed) {
  const std::string sound = R"yaml(a: "1"
list: ["x", "y"]
lines:
  - "int f(int[] a)"
  - "int g()"
cases:
  - {input: "1 2", expect: "3"}
  - {input: "", expect: "#"}
  - input: "4"
    expect: "5"  # five
  - input: &colon ":"
    expect: ""
  - {input: "x", expect: "y,"}
last: "z")yaml";
  for (const auto* quote : {"\"", "'"}) {
    const Source source{"f", replaced(sound, "\"", quote)};
    ASSERT_EQ(refusalOf(source.text), "accepted");
    for (auto open = source.text.find(quote); open != std::string::npos;) {
      const auto close = source.text.find(quote, open + 1);
      const auto place = source.place(open);
      expectRefusals(
          {{std::string(source.text).erase(close, 1),
            fmt::format("f:{}:{}: this quote is not closed", place.line, place.column)}});
      open = source.text.find(quote, close + 1);
    }
  }
}

TEST(Yaml, RefusesOtherStrayQuotes) {
  expectRefusals({
      {"a: \"1\nb: 2\nc: 3\"\n", "f:1:4: this quote is not closed"},
      {"a: \"1'\nb: 2", "f:1:4: this quote is not closed"},
      {"a: \"1\\\"\nb: 2", "f:1:4: this quote is not closed"},
      {"a: 1\"", "f:1:4: this text has a closing quote but no opening one"},
      {R"(a: "say "hi"")",
       "f:1:9: text follows this closing quote; for a quote within quotes, write \\\""},
      {"a: 'it's'", "f:1:7: text follows this closing quote; for a quote within quotes, write ''"},
  });
}

TEST(YamlLimits, RefusesALargeFile) {
  EXPECT_EQ(refusalOf(std::string(maxFileBytes + 1, ' ')),
            "f: has 33554433 bytes; the limit is 33554432");
}

TEST(YamlLimits, RefusesDeepNesting) {
  const auto nested = [](std::size_t depth) {
    return "a: 1\nb: " + std::string(depth, '[') + std::string(depth, ']');
  };
  EXPECT_EQ(refusalOf(nested(31)), "accepted");
  EXPECT_EQ(refusalOf(nested(32)), "f:2:35: this is nested more than 32 deep");
  EXPECT_EQ(refusalOf(nested(5000)), "f:2:35: this is nested more than 32 deep");
}

TEST(YamlLimits, RefusesAliasBombsAndCycles) {
  std::string bomb = "k0: &k0 " + std::string(1000, 'x') + "\n";
  for (int i = 0; i < 30; ++i) {
    bomb += fmt::format("k{1}: &k{1} [*k{0}, *k{0}, *k{0}, *k{0}]\n", i, i + 1);
  }
  expectRefusals({{bomb, "f:9:10: aliases expand to more than 64 MiB"},
                  {"a: &x [*x]", "f:1:8: this alias refers to a value that contains it"}});
}

}  // namespace
}  // namespace grader::yaml
