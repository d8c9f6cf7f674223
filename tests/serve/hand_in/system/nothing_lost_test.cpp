#include <array>
#include <future>

#include "grader/base/system/file_tree.hpp"
#include "tests/serve/hand_in/system/handing_in.hpp"

namespace grader::test::hand_in {
namespace {

TEST_F(HandingIn, WhatIsPastALimitIsRefusedAndLeavesNoTrace) {
  serve();
  const auto expectRefusal = [&](Fields fields, long status, const std::string& why) {
    fields.insert({{"problem", "flip"}, {"notes", "still here"}});
    const auto reply = server->handIn("Prova", fields);
    EXPECT_EQ(reply.status, status) << why;
    EXPECT_THAT(reply.body, AllOf(HasSubstr("Not handed in"), HasSubstr(why)));
    return reply.body;
  };
  EXPECT_THAT(expectRefusal({{"source", " "}}, 400, "Paste your solution"),
              HasSubstr("still here"));
  expectRefusal({{"source", std::string(5 << 20, '#')}}, 413, "At most 4 MiB");
  expectRefusal({{"file:flop.tm", flipsAll}}, 400, "answers flop and not flip");
  expectRefusal({{"file:a.zip", "cut short"}}, 400, "a.zip: is damaged");
  FileTree many;
  while (many.size() <= 2000) {
    many[std::to_string(many.size())] = "";
  }
  expectRefusal({{"file:a.zip", zipOf({{"inner.zip", zipOf(many)}})}}, 400, "2000");
  EXPECT_FALSE(exists(folder.path() / "class/prova-ada"));

  const auto link = server->students + handIn("Finta", flipsAll);
  Reply last;
  for (int sent = 0; sent < 60 && last.status != 429; ++sent) {
    last = fetch(link, {{"problem", "flip"}, {"source", flipsAll}});
  }
  EXPECT_THAT(last.body, HasSubstr("20 times in a minute"));
  handIn("Altra", flipsAll);
}

TEST_F(HandingIn, NothingConfirmedIsLostToKill9) {
  serve();
  const auto students = server->students;
  std::promise<void> underWay;
  const auto sendUntilKilled = [&](const std::string& lab) {
    std::vector<std::string> ids;
    for (int seat = 0;; ++seat) {
      const auto surname = lab + std::to_string(seat);
      const Fields fields{
          {"problem", "flip"}, {"surname", surname}, {"name", "x"}, {"source", flipsAll}};
      if (fetch(students, fields).status != 200) {
        return ids;
      }
      ids.push_back(surname + "-x");
      if (surname == "a5") {
        underWay.set_value();
      }
    }
  };
  std::array labs{std::async(std::launch::async, sendUntilKilled, "a"),
                  std::async(std::launch::async, sendUntilKilled, "b")};
  EXPECT_EQ(underWay.get_future().wait_for(std::chrono::minutes(2)), std::future_status::ready);
  server.reset();

  auto graded = totals();
  const auto desk = fetch(serve().desk).body;
  for (auto& lab : labs) {
    for (const auto& id : lab.get()) {
      EXPECT_EQ(graded[id], 10) << id;
      EXPECT_THAT(desk, HasSubstr(">" + id + "<"));
    }
  }
}

TEST_F(HandingIn, AFullDiskRefusesWorkAndLosesNone) {
  if (!namespacesAreOffered()) {
    GTEST_SKIP() << "user namespaces are refused here";
  }
  server = std::make_unique<ServedClass>(folder.path(), std::vector<std::string>(),
                                         ServedClass::onSmallDisk("2m"));
  const auto link = server->students + handIn("First", flipsAll);
  writeFile(server->folder() / "class/.ballast", std::string(1 << 20, 'x'));
  Totals confirmed{{"first-ada", 10}};
  Reply reply;
  for (int number = 0; number < 100 && reply.status != 507; ++number) {
    const auto surname = "s" + std::to_string(number);
    reply = server->handIn(surname,
                           {{"problem", "flip"}, {"source", flipsAll + std::string(20'000, '#')}});
    if (reply.status == 200) {
      confirmed[surname + "-ada"] = 10;
    }
  }
  EXPECT_THAT(reply.body, AllOf(HasSubstr("which may be full"), showsSource(flipsAll)));
  EXPECT_EQ(
      fetch(link, {{"problem", "flip"}, {"source", flipsNone + std::string(1 << 20, '#')}}).status,
      507);
  EXPECT_THAT(fetch(server->desk).body, HasSubstr("a hand-in was refused"));

  remove(server->folder() / "class/.ballast");
  handIn("Last", flipsAll);
  confirmed["last-ada"] = 10;
  EXPECT_EQ(run({"cp", "-r", server->folder() / "class", "."}, folder.path()).code, 0);
  EXPECT_EQ(totals(), confirmed);
}

}  // namespace
}  // namespace grader::test::hand_in
