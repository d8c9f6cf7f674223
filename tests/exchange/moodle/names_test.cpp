#include <filesystem>
#include <set>

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "grader/base/text/strings.hpp"
#include "grader/exchange/moodle/address.hpp"
#include "grader/exchange/moodle/local_names.hpp"
#include "tests/support/refusal.hpp"

// No address here is ever contacted.
namespace grader::test {
namespace {

TEST(MoodleAddress, AnyPageOfAnAssignmentNamesIt) {
  for (const auto* typed :
       {"https://example.org/m/mod/assign/view.php?id=6",
        " example.org/m/mod/assign/view.php?id=6\n",
        "HTTPS://Example.ORG:443/m/mod/assign/view.php?action=grading&userid=3&id=6#top"}) {
    EXPECT_EQ(AssignmentAddress::parse(typed).text(),
              "https://example.org/m/mod/assign/view.php?id=6");
  }
  for (const auto* typed :
       {"https://example.org/course/view.php?id=6", "https://example.org/mod/assign/view.php?id=x",
        "https://example.org/mod/assign/view.php?wstoken=secret"}) {
    EXPECT_THAT(refusal([&] { AssignmentAddress::parse(typed); }),
                testing::AllOf(testing::HasSubstr("is not the address of a Moodle assignment"),
                               testing::Not(testing::HasSubstr("secret"))));
  }
  for (const auto* page : {"", "/", "/my/courses.php", "/login/index.php", "/?redirect=0"}) {
    EXPECT_EQ(MoodleSite(std::string("https://example.org/m") + page).root(),
              "https://example.org/m");
  }
}

TEST(MoodleAddress, PlainHttpIsOnlyForThisMachine) {
  for (const auto* own : {"http://localhost:8000", "http://127.0.0.2", "http://[::1]:8000/m"}) {
    EXPECT_EQ(MoodleSite(own).root(), own);
  }
  for (const auto* other : {"http://example.org", "http://127.0.0.1.example.org",
                            "http://localhost.example.org", "http://192.0.2.1"}) {
    EXPECT_THAT(refusal([&] { MoodleSite{other}; }), testing::HasSubstr("is not https")) << other;
  }
  for (const auto* odd : {"http://localhost@example.org", "file:///tmp", "", "ftp://localhost"}) {
    EXPECT_THAT(refusal([&] { MoodleSite{odd}; }), testing::HasSubstr("expected a web")) << odd;
  }
}

TEST(MoodleAddress, ASiteOwnsOnlyWhatLiesUnderIt) {
  const MoodleSite site("https://example.org/m");
  EXPECT_EQ(site.own("https://EXAMPLE.org:443/m/a b.c?x=1#y"), "https://example.org/m/a%20b.c?x=1");
  for (const auto* other :
       {"http://example.org/m/f", "https://example.org:444/m/f", "https://example.org/more/f",
        "https://example.org/m/../f", "https://example.org/m/%2E%2e/f", "/m/f", "",
        "https://example.org.invalid/m/f", "https://example.org@example.invalid/m/f"}) {
    EXPECT_EQ(site.own(other), std::nullopt) << other;
  }
}

TEST(MoodleNames, OrdinaryOnesStayAsTheyAre) {
  EXPECT_THAT(localPaths({{"/", "a.c"}, {"/my src/", "è.c"}, {"/../", "A.c"}, {"/", ".."}}),
              testing::ElementsAre("a.c", "my src/è.c", "upload 2/A.c", "file"));
  EXPECT_THAT(localPaths({{"/", std::string(300, 'x') + ".java"}}).front(),
              testing::AllOf(testing::EndsWith("x.java"), testing::SizeIs(200)));
  EXPECT_EQ(localFolderName("Niccolò D'Angelo"), "Niccolò D'Angelo");
  EXPECT_EQ(localFolderName(". R&D/A"), "R&D A");
}

RC_GTEST_PROP(MoodleNames, NoneLeavesItsFolderOrMeetsAnother, ()) {
  const auto text = [] {
    return joined(*rc::gen::container<std::vector<std::string>>(rc::gen::element<std::string>(
                      "/", "\\", ".", "..", "a", "A", " ", "\xff", std::string(1, '\0'))),
                  "");
  };
  const auto paths = localPaths({{text(), text()}, {text(), text()}, {"/", "a"}});
  RC_ASSERT(std::set(paths.begin(), paths.end()).size() == paths.size());
  for (const std::filesystem::path path : paths) {
    RC_ASSERT(path.is_relative() && path.has_filename() && path == path.lexically_normal());
    RC_ASSERT(*path.begin() != ".." && path.native().find('\0') == std::string::npos);
  }
  const auto folder = localFolderName(text());
  RC_ASSERT(!folder.empty() && folder.front() != '.' && !contains(folder, "/"));
}

}  // namespace
}  // namespace grader::test
