#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "grader/base/text/strings.hpp"
#include "tests/support/cli.hpp"

namespace grader::test {
namespace {

/// A right solution with some of its text replaced.
struct Slip {
  std::string student;
  std::vector<std::pair<std::string, std::string>> replacements;
  std::string repair;  ///< `line: before => after` for each edit, or nothing.
  std::size_t suspect = 0;
};

class NativeRepair : public Cli {
 protected:
  void problem(const std::string& id, const std::string& keys, const std::string& cases) const {
    folder.write("problems/" + id + "/problem.yaml", "title: P\npoints: 10\n" + keys);
    folder.write("problems/" + id + "/tests.yaml",
                 "groups:\n  - {name: all, cases: [" + cases + "]}");
  }

  void handIn(const std::string& file, const std::string& right, const std::vector<Slip>& slips) {
    for (const auto& slip : slips) {
      auto source = right;
      for (const auto& [from, to] : slip.replacements) {
        source = replaced(source, from, to);
      }
      folder.write("class/" + slip.student + "/" + file, source);
      handedIn_.emplace_back(file.substr(0, file.find('.')), slip);
    }
  }

  /// Also applies each repair to the file as it was handed in, and grades that.
  void expectRepairs() const {
    const auto results = gradeClass({"--explain", "deep"});
    for (const auto& [id, slip] : handedIn_) {
      const auto& grade = gradeIn(results, slip.student, id);
      std::vector<std::string> edits;
      for (const auto& edit : grade.value("/repair/edits"_json_pointer, json::array())) {
        edits.push_back(edit.at("line").dump() + ": " + edit.at("before").get<std::string>() +
                        " => " + edit.at("after").get<std::string>());
        apply(edit, "class/" + slip.student + "/" + edit.at("file").get<std::string>());
      }
      EXPECT_EQ(joined(edits, " and "), slip.repair) << slip.student;
      if (slip.suspect != 0) {
        EXPECT_EQ(grade.value("/suspect/line"_json_pointer, 0U), slip.suspect) << slip.student;
      }
    }
    const auto after = gradeClass({"--explain", "none"});
    for (const auto& [id, slip] : handedIn_) {
      EXPECT_EQ(gradeIn(after, slip.student, id).at("verdict") == "accepted", !slip.repair.empty())
          << slip.student;
    }
  }

 private:
  void apply(const json& edit, const std::string& path) const {
    auto text = folder.read(path);
    std::size_t start = 0;
    for (int line = 1; line < edit.at("line"); ++line) {
      start = text.find('\n', start) + 1;
    }
    const std::string before = edit.at("before");
    folder.write(path, text.replace(text.find(before, start), before.size(),
                                    edit.at("after").get<std::string>()));
  }

  std::vector<std::pair<std::string, Slip>> handedIn_;
};

constexpr const char* meanProgram = R"(#include <stdio.h>
int main(void) {
  int n, i, sum = 0;
  scanf("%d", &n);
  for (i = 1; i <= n; i++)
    sum += i;
  printf("Sum: %d\n", sum);
  printf("Mean: %.1f\n", sum / (double)n);
  return 0;
}
)";

TEST_F(NativeRepair, MendsEachSortOfSlipInAProgram) {
  const std::string cases = R"({input: "4", expect: "Sum: 10\nMean: 2.5"},
      {input: "1", expect: "Sum: 1\nMean: 1.0"}, {input: "10", expect: "Sum: 55\nMean: 5.5"})";
  problem("mean", "kind: program\nlimits: {time: 200ms}\nbuild: {C: [-Wall, -Werror]}\n", cases);
  handIn("mean.c", meanProgram,
         {{"bound", {{"<=", "<"}, {"\n", "\r\n"}}, "5: i < n => i <= n", 5},
          {"type", {{"sum / (double)n", "1.0 * (sum / n)"}}, "8: sum / n => sum / (double)n", 8},
          {"semicolon", {{"&n);", "&n)"}}, "4: scanf(\"%d\", &n) => scanf(\"%d\", &n);", 4},
          {"unused", {{"n, i,", "n, i, k,"}}, "3: k,  => ", 3},
          {"prompt",
           {{"  scanf", "  puts(\"How many?\");\n  scanf"}},
           "4: puts(\"How many?\"); => ",
           4},
          {"two", {{"<=", "<"}, {"Sum", "Total"}}, "7: Total => Sum and 5: i < n => i <= n", 7}});
  handIn("mean.cpp", R"(#include <cstdio>
#include <iostream>
int main() {
  int n;
  std::cin >> n;
  std::cout << "Sum: " << n * (n + 1) / 2;
  printf("Mean: %.1f\n", (n + 1) / 2.0);
}
)",
         {{"unended", {}, "7: Mean => \\nMean", 6}});
  problem(
      "divides", "kind: program\n",
      R"({input: "6 2", expect: "1"}, {input: "2 6", expect: "0"}, {input: "7 3", expect: "0"})");
  handIn("divides.c", R"(#include <stdio.h>
int main(void) {
  int n, m;
  scanf("%d%d", &n, &m);
  printf("%d\n", n % m == 0);
}
)",
         {{"operands", {{"n % m", "m % n"}}, "5: m % n => n % m", 5},
          {"asks",
           {{"n % m", "m % n"}, {"  printf", "  printf(\"Is %d by %d?\\n\", n, m);\n  printf"}},
           R"(5: printf("Is %d by %d?\n", n, m); =>  and 6: m % n => n % m)",
           5}});
  problem("leading", "kind: program\n",
          R"({input: "3 1 2 0", expect: "3 0"}, {input: "3 4 9 1", expect: "0 1"},
             {input: "2 1 7", expect: "1 7"}, {input: "1 2", expect: "1 2"})");
  handIn("leading.c", R"(#include <stdio.h>
int a[9] = {[8] = 9};
int main(void) {
  int n, i = 0;
  scanf("%d", &n);
  for (int j = 0; j < n; j++) scanf("%d", a + j);
  while (i < n && a[i] < 3) i++;
  printf("%d %d\n", i, *(a + n - 1));
}
)",
         {{"unbounded", {{"i < n && ", ""}}, "7: (a[i] < 3) => (i < n && a[i] < 3)", 7},
          {"pointer", {{"n - 1", "n"}}, "8: (a + n) => (a + n - 1)", 8}});
  problem("digits", "kind: program\ncompare: exact\n",
          R"({input: "123", expect: "1 2 3"}, {input: "905", expect: "9 0 5"})");
  handIn("digits.c", R"(#include <stdio.h>
int main(void) {
  int c, n = 0;
  while ((c = getchar()) != EOF && c != '\n') n = 10 * n + c - '0';
  int d[] = {n / 100, n / 10 % 10, n % 10};
  for (int i = 0; i <= 2; i++)
    printf(i < 2 ? "%d " : "%d", d[i]);
}
)",
         {{"separator",
           {{R"(i < 2 ? "%d " : "%d")", R"("%d ")"}},
           R"(7: "%d " => i < 2 ? "%d " : "%d")",
           7},
          {"remainder", {{"10 % 10", "10"}}, "5: 10, => 10 % 10,", 5},
          {"unended",
           {{" && c != '\\n'", ""}},
           R"(4: ((c = getchar()) != EOF) => ((c = getchar()) != EOF && c != '\n'))",
           4}});
  expectRepairs();
}

TEST_F(NativeRepair, MendsFunctionsSnippetsAndCpp) {
  problem("largest", "kind: function\nfunctions: ['int largest(int a, int b)']\n",
          R"x({input: "largest(1, 2)", expect: "2"}, {input: "largest(7, 3)", expect: "7"})x");
  handIn("largest.c", "int largest(int a, int b) {\n  if (a > b) return a;\n  return b;\n}\n",
         {{"function", {{">", "<"}}, "2: a < b => a > b", 2}});
  problem("twice", "kind: snippet\nlanguages: [C]\n",
          R"({code: 'printf("%d", twice(3));', expect: "6"})");
  handIn("twice.c", "int twice(int n) {\n  return n + n;\n}\n",
         {{"snippet", {{"+", "-"}}, "2: n - n => n + n", 2}});
  problem("count", "kind: program\n", R"({input: "3", expect: "123"}, {input: "1", expect: "1"})");
  handIn("count.cpp", R"(#include <iostream>
int main() {
  int n;
  std::cin >> n;
  for (int i = 1; i <= n; ++i) std::cout << i;
}
)",
         {{"stream", {{"i = 1", "i = 0"}}, "5: i = 0 => i = 1", 5},
          {"plus", {{"<< i", "<< \"\" + i"}}, "5: \"\" + i => \"\" << i", 5}});
  expectRepairs();
}

}  // namespace
}  // namespace grader::test
