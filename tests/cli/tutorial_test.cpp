#include <span>

#include "grader/base/system/file.hpp"
#include "grader/base/text/strings.hpp"
#include "tests/support/schemas.hpp"

namespace grader::test {
namespace {

using Lines = std::span<const std::string_view>;

/// A line `…` in `shown` stands for any lines.
bool matchesShown(Lines shown, Lines printed) {
  if (shown.empty()) {
    return printed.empty();
  }
  if (shown.front() == "…") {
    return matchesShown(shown.subspan(1), printed) ||
           (!printed.empty() && matchesShown(shown, printed.subspan(1)));
  }
  return !printed.empty() && shown.front() == trimmedEnd(printed.front()) &&
         matchesShown(shown.subspan(1), printed.subspan(1));
}

/// Returns how many commands it ran.
int runConsoleBlock(Lines block, const Scratch& scratch) {
  const auto isCommand = [](std::string_view line) { return line.starts_with("$ "); };
  int count = 0;
  for (auto line = block.begin(); line != block.end(); ++count) {
    const std::string command(line->substr(2));
    const auto next = std::find_if(line + 1, block.end(), isCommand);
    const auto finished = run(
        {"sh", "-c", "PATH=\"$0:$PATH\"; " + command, GRADER_BINARY_DIR "/bin"}, scratch.path());
    // The tutorial only checks solutions that fail.
    EXPECT_THAT(finished, exitsWith(command.starts_with("grader check") ? 1 : 0)) << command;
    EXPECT_TRUE(matchesShown({line + 1, next}, lines(finished.out))) << command << "\n" << finished;
    line = next;
  }
  return count;
}

TEST(Tutorial, WorksAsItIsWritten) {
  const Scratch scratch;
  const auto page = readFile(inRepository("docs/tutorial.md"));
  const auto all = lines(page);
  const auto isFence = [](std::string_view line) { return line.starts_with("```"); };
  int commands = 0;
  for (auto open = std::ranges::find_if(all, isFence); open != all.end();) {
    const auto close = std::find_if(open + 1, all.end(), isFence);
    ASSERT_NE(close, all.end());
    if (*open == "```console") {
      commands += runConsoleBlock({open + 1, close}, scratch);
    } else {
      scratch.write(std::string(words(*open).at(1)), joined({open + 1, close}, "\n") + "\n");
    }
    open = std::find_if(close + 1, all.end(), isFence);
  }
  EXPECT_GE(commands, 9);
  EXPECT_EQ(jsonIn(scratch, "reports/results.json")["students"][1]["score"], 20);
  EXPECT_THAT(validate("problem", filesNamed("problem.yaml", {scratch.path()})), exitsWith(0));
  EXPECT_THAT(validate("suite", filesNamed("tests.yaml", {scratch.path()})), exitsWith(0));
}

}  // namespace
}  // namespace grader::test
