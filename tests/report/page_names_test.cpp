#include <set>

#include <gmock/gmock.h>

#include "grader/report/report_folder.hpp"

namespace grader {
namespace {

TEST(PageNames, APlainIdIsTheName) {
  EXPECT_EQ(pageName("rossi"), "rossi.html");
  EXPECT_EQ(pageName("m.rossi_2-b"), "m.rossi_2-b.html");
  EXPECT_EQ(pageName("dice-421"), "dice-421.html");
}

TEST(PageNames, AnOddIdStaysReadable) {
  EXPECT_THAT(pageName("Nicolò De Luca"),
              testing::MatchesRegex("nicolo-de-luca~[0-9a-f]{12}\\.html"));
}

TEST(PageNames, AreSafeAndDistinctWhereCaseIsIgnored) {
  const std::vector<std::string> ids{"rossi",
                                     "Rossi",
                                     "ROSSI",
                                     "rossi ",
                                     "rossi/",
                                     "../rossi",
                                     "",
                                     ".",
                                     "..",
                                     "-rf",
                                     "a#b",
                                     "a?b",
                                     "a%2fb",
                                     "è",
                                     "e\xcc\x80",
                                     "\xff",
                                     "\xfe",
                                     "李",
                                     "王",
                                     std::string(300, 'a'),
                                     std::string(301, 'a'),
                                     pageName("Rossi").substr(0, 18)};
  std::set<std::string> names;
  for (const auto& id : ids) {
    EXPECT_THAT(pageName(id), testing::MatchesRegex("[a-z0-9][a-z0-9~._-]{0,110}")) << id;
    names.insert(pageName(id));
  }
  EXPECT_EQ(names.size(), ids.size());
}

TEST(PageNames, AvoidTheDevicesOfWindows) {
  for (const auto* id : {"con", "nul", "com1", "aux.b"}) {
    EXPECT_THAT(pageName(id), testing::MatchesRegex("[^.]*~.*"));
  }
}

}  // namespace
}  // namespace grader
