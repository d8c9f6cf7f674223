#include <algorithm>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/serve/marking/yaml/edit.hpp"

namespace grader::test {
namespace {

using YamlValue = serve::marking::Value;

YamlValue yamlValue(const std::string& text) {
  return YamlValue::of(yaml::parse(text, "a.yaml").root);
}

std::string editedToSay(const std::string& text, const YamlValue& wanted) {
  return serve::marking::editedYaml(text, "a.yaml", [&](YamlValue& said) { said = wanted; });
}

std::string editedTo(const std::string& text, const std::string& wanted) {
  return editedToSay(text, yamlValue(wanted));
}

TEST(YamlEdit, NewMarksAreWrittenAsTheManualWritesThem) {
  EXPECT_EQ(editedTo("# Week 1",
                     "De Luca: {dadi: {change: -2, reason: 'Late: 1 day', "
                     "rubric: {names: 1}, comments: [{line: 4, text: Unused}]}}"),
            R"(# Week 1
"De Luca":
  dadi:
    change: -2
    reason: "Late: 1 day"
    rubric: {names: 1}
    comments:
      - {line: 4, text: Unused}
)");
}

TEST(YamlEdit, OnlyWhatChangesIsTouched) {
  EXPECT_EQ(editedTo("'rossi':   # ill\n    dadi: {score:  3, reason: \"Oral\"}  # ask\n\n# end\n",
                     "rossi: {dadi: {score: 4, reason: Paper, work: w}, baro: {file: b.tm}}"),
            "'rossi':   # ill\n    dadi: {score:  4, reason: \"Paper\", work: w}  # ask\n"
            "    baro:\n      file: b.tm\n\n# end\n");
  EXPECT_EQ(
      editedTo("a:\n- x # 1\n- y\n- z\nb: {\n  c: 1 # 2\n  }\n", "{a: [w, x, z], b: {c: 1, d: 2}}"),
      "a:\n- w\n- x # 1\n- z\nb: {\n  c: 1, # 2\n  d: 2\n  }\n");
}

TEST(YamlEdit, CommentsOutlastWhatTheyWereBeside) {
  EXPECT_EQ(editedTo("a:\n  # why\n  b: 1 # so\n  c: 'not # one'\nd: 2\n", "d: 2"),
            "  # why\n  # so\nd: 2\n");
}

TEST(YamlEdit, AliasesGoOnSayingWhatTheySaid) {
  const std::string shared = "a: &late {change: -1, reason: Late}\nb: *late\nc: {<<: *late}\n";
  EXPECT_EQ(editedTo(shared,
                     "{a: {change: -1, reason: Late}, b: {change: -1, reason: Late},"
                     " c: {change: -3, reason: Late}}"),
            "a: &late {change: -1, reason: Late}\nb: *late\nc: {<<: *late, change: -3}\n");
  EXPECT_EQ(editedTo(shared, "{b: {change: -1, reason: Late}, c: {change: -1, reason: Late}}"),
            "b: {change: -1, reason: Late}\nc: {change: -1, reason: Late}\n");
}

TEST(YamlEdit, AWindowsFileKeepsItsBytesAndEscapesWhatItLacks) {
  EXPECT_EQ(editedTo("# l\x92ora\r\na: perch\xe9\r\n", "{a: perché, b: però Ł}"),
            "# l\x92ora\r\na: perch\xe9\r\nb: \"per\xf2 \\u0141\"\r\n");
  EXPECT_EQ(editedTo("a:\n\u00a0\u00a0b:\u00a01\u200b\n", "a: {b: 1, c: 2}"),
            "a:\n\u00a0\u00a0b:\u00a01\u200b\n  c: 2\n");
}

TEST(YamlEdit, RefusesWhatItCouldNotReadBack) {
  EXPECT_THAT([] { editedTo("---\n...\n", "a: 1"); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("cannot be changed safely")));
}

/// Writes marks in the many ways that a teacher may, with numbered comments.
class RandomTeacher {
 public:
  static std::size_t below(std::size_t end) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, end));
  }

  static YamlValue anyValue(std::size_t depth) {
    const std::vector<std::string> texts{"1",       "-2",   "a # b", "it's: \"so\"",
                                         "però 😀", "x\ny", "null"};
    if (depth > 0 && below(5) < depth) {
      return {.text = texts[below(texts.size())]};
    }
    YamlValue value{depth >= 2 && below(2) == 0 ? YamlValue::Shape::List : YamlValue::Shape::Map};
    for (auto count = 1 + below(3); count > 0; --count) {
      addTo(value, depth);
    }
    return value;
  }

  static void change(YamlValue& value, std::size_t depth) {
    const auto choice = below(6);
    if (value.shape == YamlValue::Shape::Text || (choice == 0 && depth > 0)) {
      const auto key = value.key;
      value = anyValue(depth);
      value.key = key;
    } else if (choice == 1 || value.children.empty()) {
      addTo(value, depth);
    } else if (choice == 2 && (depth == 0 || value.children.size() > 1)) {
      value.children.erase(value.children.begin() + static_cast<int>(below(value.children.size())));
    } else {
      change(value.children[below(value.children.size())], depth + 1);
    }
  }

  std::string block(const YamlValue& value, std::size_t indent) {
    std::string text;
    for (const auto& child : value.children) {
      text += below(6) == 0 ? comment() + "\n" : "";
      text += std::string(indent, ' ');
      text += value.shape == YamlValue::Shape::List ? "-" : keyText(child) + ":";
      const auto style = below(3);
      if (child.children.empty() || style == 0) {
        text += " " + flow(child, indent + 2) + lineEnd();
      } else if (value.shape == YamlValue::Shape::List && style == 1) {
        const auto inner = block(child, indent + 2);
        text += inner.starts_with('#') ? "\n" + inner : inner.substr(indent + 1);
      } else {
        const bool isLevel = style == 1 && child.shape == YamlValue::Shape::List;
        text += lineEnd();
        text += block(child, indent + (isLevel ? 0 : 2 * style));
      }
    }
    return text;
  }

  std::vector<std::string> comments;

 private:
  static void addTo(YamlValue& value, std::size_t depth) {
    const std::vector<std::string> keys{"a", "b", "De Luca", "Nicolò", "e"};
    if (value.shape == YamlValue::Shape::Map) {
      value.set(keys[below(keys.size())], anyValue(depth + 1));
    } else {
      value.children.insert(
          value.children.begin() + static_cast<int>(below(value.children.size() + 1)),
          anyValue(depth + 1));
    }
  }

  std::string comment() {
    return comments.emplace_back("# è {" + std::to_string(comments.size()) + "}: - '");
  }

  std::string lineEnd() { return below(4) == 0 ? "  " + comment() + "\n" : "\n"; }

  std::string flow(const YamlValue& value, std::size_t indent) {
    if (value.children.empty()) {
      return below(2) == 0 || contains(value.text, "\n")
                 ? inFlow(value)
                 : "'" + replaced(value.text, "'", "''") + "'";
    }
    const bool isMap = value.shape == YamlValue::Shape::Map;
    const bool takesLines = below(3) == 0;
    std::string text = isMap ? "{" : "[";
    for (const auto& child : value.children) {
      text += takesLines ? lineEnd() + std::string(indent, ' ') : " ";
      text += (isMap ? keyText(child) + ": " : "") + flow(child, indent + 2);
      text += &child != &value.children.back() || below(5) == 0 ? "," : "";
    }
    return text + (takesLines ? lineEnd() + std::string(indent, ' ') : "") + (isMap ? "}" : "]");
  }
};

/// As Notepad's "Unicode". Only the emoji of these tests needs two units.
std::string savedAsUtf16(const std::string& text) {
  std::string bytes = "\xff\xfe";
  for (const auto character : toCodePoints(text)) {
    bytes += character > 0xFFFF ? std::string("\x3d\xd8\x00\xde", 4)
                                : std::string{static_cast<char>(character), '\0'};
  }
  return bytes;
}

TEST(YamlEdit, AnyFileComesToSayWhatIsWantedAndKeepsItsCommentsAndItsForm) {
  EXPECT_TRUE(rc::check([] {
    RandomTeacher teacher;
    auto value = RandomTeacher::anyValue(0);
    auto text = teacher.block(value, 0);
    text.resize(text.size() - RandomTeacher::below(2));
    RC_ASSERT(yamlValue(text) == value);
    RC_ASSERT(editedToSay(text, value) == text);
    for (auto count = 1 + RandomTeacher::below(3); count > 0; --count) {
      RandomTeacher::change(value, 0);
    }
    RC_LOG() << text << "\n=>\n" << inFlow(value) << "\n";

    const auto edited = editedToSay(text, value);
    RC_ASSERT(yamlValue(edited) == value);
    for (const auto& comment : teacher.comments) {
      RC_ASSERT(contains(edited, comment));
    }
    // With no line end in it, a file does not say which kind it wants.
    const auto onWindows = [&](const std::string& plain) {
      return savedAsUtf16(replaced(plain, "\n", contains(text, "\n") ? "\r\n" : "\n"));
    };
    RC_ASSERT(editedToSay(onWindows(text), value) == onWindows(edited));
  }));
}

TEST(YamlEdit, ALongTextAtTheVeryEndStillSaysTheSame) {
  auto wanted = yamlValue("a: >\n  one\n  two");
  wanted.set("b", {.text = "2"});
  EXPECT_TRUE(yamlValue(editedToSay("a: >\n  one\n  two", wanted)) == wanted);
  EXPECT_EQ(editedTo("a: | # kept\n  # one\n\nc: 3\n", "{a: \"# one\\n\", b: 2}"),
            "a: | # kept\n  # one\n\nb: 2\n");
}

}  // namespace
}  // namespace grader::test
