#include "grader/explain/draft.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

namespace grader::test {
namespace {

std::string editAsText(std::string_view before, std::string_view after) {
  const auto edit = editBetween("f", 1, before, after);
  return edit.before + " => " + edit.after;
}

TEST(EditBetween, TakesWholeWordsAndAnOperatorsOperands) {
  EXPECT_EQ(editAsText("for (i = 0; i < n; i++)", "for (i = 0; i <= n; i++)"), "i < n => i <= n");
  EXPECT_EQ(editAsText("  r = m % n;", "  r = n % m;"), "m % n => n % m");
  EXPECT_EQ(editAsText("total += count;", "total += counter;"), "count => counter");
  EXPECT_EQ(editAsText("int x = 1", "int x = 1;"), "x = 1 => x = 1;");
  EXPECT_EQ(editAsText("a = 0, b = 0;", "a = 0, b = 1;"), "b = 0 => b = 1");
  EXPECT_EQ(editAsText("puts(\"perché\");", "puts(\"perchè\");"), "perché => perchè");
}

TEST(EditBetween, KeepsBracketsAndQuotesInPairsAndLeavesOutIndentation) {
  EXPECT_EQ(editAsText("  f(a[i]);", "  f(a[i - 1]);"), "a[i] => a[i - 1]");
  EXPECT_EQ(editAsText("if ((a/b)==(c/d))", "if ((a*d)==(c*b))"), "(a/b)==(c/d) => (a*d)==(c*b)");
  EXPECT_EQ(editAsText("printf(\"%d\", n);", "printf(\"%d \", n);"), "\"%d\" => \"%d \"");
  EXPECT_EQ(editAsText("  f(argv[3]);", "  f(argv[2]);"), "argv[3] => argv[2]");
  EXPECT_EQ(editAsText("  return 0;", "  return 1;"), "return 0 => return 1");
  EXPECT_EQ(editAsText("    puts(s);", "    "), "puts(s); => ");
  EXPECT_EQ(editAsText("  go();", "  n = 0;\n  go();"), "go(); => n = 0;\n  go();");
}

TEST(EditBetween, GivesTheNewLineWhenItsFirstMatchIsReplaced) {
  const auto text =
      rc::gen::container<std::string>(rc::gen::elementOf(std::string("ab1 <=;()[\"%\n")));
  EXPECT_TRUE(rc::check([&] {
    auto line = *text;
    std::erase(line, '\n');
    const auto at = *rc::gen::inRange<std::size_t>(0, line.size() + 1);
    const auto changed =
        std::string(line).replace(at, *rc::gen::inRange(0, 3), (*text).substr(0, 2));
    const auto edit = editBetween("f", 1, line, changed);
    RC_ASSERT(line.replace(line.find(edit.before), edit.before.size(), edit.after) == changed);
  }));
}

TEST(Draft, CountsEditsByTheLinesAsHandedIn) {
  const Solution original{{{"a.py", "one\ntwo\nthree\n"}, {"b.py", "four"}}};
  const auto grown = Draft(original).with({"a.py", 1, "one\nand more"});
  EXPECT_EQ(grown.linesChangedWith({"a.py", 2, ""}), 1);
  EXPECT_EQ(grown.linesChangedWith({"b.py", 1, ""}), 2);

  const auto draft = grown.with({"a.py", 4, "3"}).with({"a.py", 2, "and less"});
  EXPECT_EQ(draft.solution().files[0].bytes, "one\nand less\ntwo\n3\n");
  EXPECT_EQ(draft.solution().files[1].bytes, "four");
  EXPECT_THAT(draft.edits(), testing::ElementsAre(Edit{"a.py", 3, "three", "3"},
                                                  Edit{"a.py", 1, "one", "one\nand less"}));
}

}  // namespace
}  // namespace grader::test
