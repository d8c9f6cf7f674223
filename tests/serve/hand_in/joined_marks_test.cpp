#include "grader/serve/hand_in/joined_marks.hpp"

#include <gmock/gmock.h>

namespace grader::serve::hand_in {
namespace {

class JoinedMarks : public testing::Test {
 protected:
  /// The numbers are those of each one's version.
  static Namesakes sent(std::int64_t first, std::int64_t second) {
    return {{{.id = "ada"}, {{.number = first, .problem = "p"}}},
            {{.id = "ada-2"}, {{.number = second, .problem = "p"}}}};
  }

  static marking::MarkEntry scored(double score, std::vector<std::string> files = {}) {
    return {std::move(files), {.score = score, .reason = "why", .work = "digest"}};
  }

  void apply(const std::vector<marking::EntryChange>& changes) {
    for (const auto& change : changes) {
      entries[change.id] = change.after;
    }
    std::erase_if(entries, [](const auto& one) { return one.second == marking::MarkEntry(); });
  }

  void join(const Namesakes& two) { apply(joining = marksOnJoining(two, entries, results)); }
  void part(const Namesakes& two) { apply(marksOnParting(two, entries, results, joining)); }

  const marking::AnswerId first{"ada", "p"};
  const marking::AnswerId second{"ada-2", "p"};
  const Results results{.problems = {{.id = "p"}}};
  marking::Entries entries;
  std::vector<marking::EntryChange> joining;
};

TEST_F(JoinedMarks, TheMarkOnTheVersionThatCountsIsKeptAndPartingGivesBothBack) {
  const marking::Entries apart{{first, scored(1, {"a.c"})}, {second, scored(2, {"b.c"})}};
  for (const auto& [two, kept] : {std::pair(sent(1, 2), second), std::pair(sent(2, 1), first)}) {
    entries = apart;
    join(two);
    EXPECT_EQ(entries, (marking::Entries{{first, apart.at(kept)}}));
    part(two);
    EXPECT_EQ(entries, apart);
  }
}

TEST_F(JoinedMarks, TheOnlyMarkIsKeptButNotAChoiceAmongOlderFiles) {
  for (const auto& [two, older] : {std::pair(sent(1, 2), first), std::pair(sent(2, 1), second)}) {
    entries = {{older, scored(1, {"a.c"})}};
    join(two);
    EXPECT_EQ(entries, (marking::Entries{{first, scored(1)}}));
    part(two);
    EXPECT_EQ(entries, (marking::Entries{{older, scored(1, {"a.c"})}}));
  }
}

TEST_F(JoinedMarks, AMarkMadeWhileTheyWereJoinedGoesWithTheWork) {
  entries = {{first, scored(1)}};
  join(sent(1, 2));
  entries[first] = scored(3);
  part(sent(1, 2));
  EXPECT_EQ(entries, (marking::Entries{{first, scored(1)}, {second, scored(3)}}));
}

}  // namespace
}  // namespace grader::serve::hand_in
