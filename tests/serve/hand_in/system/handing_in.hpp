#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "tests/serve/hand_in/system/served_class.hpp"
#include "tests/support/cli.hpp"

namespace grader::test::hand_in {

constexpr const char* flipsAll = "(0, 0, 0, 1, >)\n(0, 1, 0, 0, >)\n";
constexpr const char* flipsNone = "(0, 0, 0, 0, >)\n";
/// It stops at the third 1, which only the hidden case has.
constexpr const char* flipsTwoOnes =
    "(0, 0, 0, 1, >)\n(0, 1, A, 0, >)\n(A, 0, A, 1, >)\n(A, 1, B, 0, >)\n(B, 0, B, 1, >)\n";

inline auto showsSource(const char* source) {
  return HasSubstr(replaced(source, ">", "&gt;"));
}

/// Two problems alike, each with a visible case worth 3 points and a hidden one worth 7.
class HandingIn : public Cli {
 protected:
  HandingIn() {
    for (const std::string id : {"flip", "flop"}) {
      folder.write("problems/" + id + "/problem.yaml",
                   "title: " + id + "\nkind: turing\npoints: 10\n");
      folder.write("problems/" + id + "/statement.md", "# Title\n\nFlip every bit.\n");
      folder.write("problems/" + id + "/statement.it.md", "# Titolo\n\nInverti ogni bit.\n");
      folder.write("problems/" + id + "/tests.yaml", R"(groups:
  - {name: examples, visible: true, weight: 3, cases: [{input: "0110", expect: "1001"}]}
  - {name: SECRETGROUP, weight: 7, cases: [{input: "1110001110001", expect: "0001110001110"}]}
)");
      folder.write("problems/" + id + "/solutions/wrong/two.tm",
                   std::string("# hint: SECRETHINT\n") + flipsTwoOnes);
    }
  }

  const ServedClass& serve(const std::vector<std::string>& options = {}) {
    server.reset();
    server = std::make_unique<ServedClass>(folder.path(), options);
    return *server;
  }

  std::string handIn(const std::string& surname, const std::string& source,
                     const std::string& problem = "flip") {
    const auto reply = server->handIn(surname, {{"problem", problem}, {"source", source}});
    EXPECT_EQ(reply.status, 200) << reply.body;
    return server->secretIn(reply);
  }

  void decide(const Fields& fields) { EXPECT_EQ(fetch(server->desk, fields).status, 303); }

  /// What `grader grade` makes of the folder, by student.
  std::map<std::string, double> totals(std::vector<std::string> options = {}) const {
    options.insert(options.begin(), {"grade", "class", "--out", "again", "--explain", "none"});
    const auto results = [&] {
      grader(0, options);
      return json::parse(folder.read("again/results.json"));
    }();
    std::map<std::string, double> byId;
    for (const auto& student : results.at("students")) {
      byId[student.at("id")] = student.at("score");
    }
    return byId;
  }

  std::unique_ptr<ServedClass> server;
};

using Totals = std::map<std::string, double>;

}  // namespace grader::test::hand_in
