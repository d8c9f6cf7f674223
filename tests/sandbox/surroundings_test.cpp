// What a program finds around it, under both isolations.

#include <gtest/gtest.h>

#include "grader/sandbox/box.hpp"

namespace grader::sandbox {
namespace {

class Surroundings : public testing::TestWithParam<Isolation> {
 protected:
  void SetUp() override {
    if (const auto trouble = sandbox_.trouble(GetParam())) {
      GTEST_SKIP() << describe(*trouble);
    }
  }

  Box boxWith(std::vector<SourceFile> files) { return {sandbox_, std::move(files), GetParam()}; }

  static std::string printedBy(Box& box, const std::string& python, const std::string& input = "") {
    const auto outcome =
        box.run({.command = {"python3", "-I", "-S", "-c", python},
                 .input = input,
                 .quota = {Duration(5000), Duration(20'000), mebibytes(256), mebibytes(1)}});
    return outcome.out + outcome.err;
  }

 private:
  Sandbox sandbox_{{}};
};

TEST_P(Surroundings, StdinIsAFileThatCanBeRewound) {
  auto box = boxWith({});
  const auto* twice =
      "import os\na = os.read(0, os.fstat(0).st_size)\nos.lseek(0, 0, 0)\nprint(a, os.read(0, 99), "
      "os.listdir())";
  EXPECT_EQ(printedBy(box, twice, "a long one"), "b'a long one' b'a long one' []\n");
  EXPECT_EQ(printedBy(box, twice, "b"), "b'b' b'b' []\n");
}

TEST_P(Surroundings, DataIsInTheWorkingFolderAndFreshForEveryRun) {
  auto box = boxWith({{".data/words.txt", "one"}, {".data/more/two.txt", "two"}});
  const auto* read =
      "import os\nprint(open('words.txt').read(), open('more/two.txt').read(), os.listdir('more'))";
  for (const auto* spoil : {"pass", "open('words.txt', 'r+').write('ONE')", "open('more/new', 'w')",
                            "import os; os.remove('more/two.txt')"}) {
    EXPECT_EQ(printedBy(box, spoil), "");
    EXPECT_EQ(printedBy(box, read), "one two ['two.txt']\n") << spoil;
  }
}

TEST_P(Surroundings, TheCLibraryCanMakeATemporaryFile) {
  auto box = boxWith({});
  EXPECT_EQ(
      printedBy(
          box, "import ctypes\nc = ctypes.CDLL(None)\nprint(c.tmpfile() != 0, c.tmpfile64() != 0)"),
      "True True\n");
}

INSTANTIATE_TEST_SUITE_P(Both, Surroundings,
                         testing::Values(Isolation::Bubblewrap, Isolation::Landlock),
                         [](const auto& one) { return std::string(nameOf(one.param)); });

}  // namespace
}  // namespace grader::sandbox
