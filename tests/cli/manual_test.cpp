#include <algorithm>
#include <map>

#include "grader/base/system/file.hpp"
#include "grader/base/text/strings.hpp"
#include "tests/support/help.hpp"
#include "tests/support/reading.hpp"

namespace grader::test {
namespace {

/// What pressing Tab offers for the last of the words.
Words completions(Words typed, const Scratch& scratch = Scratch()) {
  typed.insert(typed.begin(), {"bash", "-c",
                               R"(source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _grader
                   echo "${COMPREPLY[@]}")",
                               inRepository("grader/cli/completion.bash"), graderPath()});
  const auto offered = run(typed, scratch.path()).out;
  const auto all = words(offered);
  return {all.begin(), all.end()};
}

TEST(ManPage, HasEveryCommandWithJustItsOptions) {
  const auto page = replaced(readFile(inRepository("docs/grader.1")), "\\-", "-");
  std::map<Words, Words> documented;
  Words* options = nullptr;
  for (const auto line : lines(page)) {
    if (line.starts_with(".SY \"grader ")) {
      const auto command = words(line.substr(12, line.rfind('"') - 12));
      options = &documented[{command.begin(), command.end()}];
    } else if (line.starts_with(".OP ") && options != nullptr) {
      options->emplace_back(words(line).at(1));
    }
  }
  auto commands = commandsInHelp();
  for (auto& [command, names] : commands) {
    for (const auto& name : names) {
      EXPECT_THAT(page, testing::ContainsRegex("\\.TP\n\\.B[^\n]* " + name + "[ ,\n]")) << name;
    }
    std::erase_if(names, [](const auto& name) { return name == "--help" || name.size() == 2; });
    if (!names.empty() && !command.empty()) {
      EXPECT_THAT(documented[command], testing::UnorderedElementsAreArray(names))
          << joined(command);
    }
  }
  for (const auto& entry : documented) {
    EXPECT_TRUE(commands.contains(entry.first)) << joined(entry.first);
  }
  const auto typeset = run({"groff", "-man", "-ww", "-z", inRepository("docs/grader.1")}, "/");
  EXPECT_THAT(typeset, exitsWith(0));
  EXPECT_EQ(typeset.err, "");
}

TEST(Help, IsAllTranslated) {
  const Scratch scratch;
  const auto isWord = [](std::string_view word) {
    return word.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string_view::npos;
  };
  for (const auto& entry : commandsInHelp()) {
    auto arguments = entry.first;
    arguments.emplace_back("--help");
    const auto english = runGrader(arguments, scratch).out;
    arguments.insert(arguments.end(), {"--lang", "it"});
    const auto italian = runGrader(arguments, scratch).out;
    for (const auto line : lines(english)) {
      // A description is what follows the last gap; an example is a command with none.
      const auto gap = line.rfind("  ");
      const auto text = trimmed(gap == std::string_view::npos ? line : line.substr(gap));
      if (std::ranges::count_if(words(text), isWord) >= 2 && !text.starts_with("grader ") &&
          !text.starts_with("Usage:")) {
        EXPECT_THAT(italian, Not(HasSubstr(std::string(text)))) << joined(entry.first, " ");
      }
    }
  }
}

TEST(Completion, OffersEveryCommandAndOption) {
  for (const auto& [command, options] : commandsInHelp()) {
    auto typed = command;
    if (!typed.empty()) {
      typed.back().resize(1);
      EXPECT_THAT(completions(typed), testing::Contains(command.back()));
      typed = command;
    }
    typed.emplace_back("-");
    EXPECT_EQ(completions(typed), options);
  }
}

TEST(Completion, OffersChoicesAndProblemsAndLeavesFilesToBash) {
  const Scratch scratch;
  runGrader({"new", "mine", "--problems", "week"}, scratch);
  EXPECT_THAT(completions({"new", "a", "--kind", "t"}), ElementsAre("turing"));
  EXPECT_THAT(completions({"new", "a", "--kind", "=", "f"}), ElementsAre("function"));
  EXPECT_THAT(completions({"grade", "--explain", ""}), ElementsAre("none", "quick", "deep"));
  EXPECT_THAT(completions({"check", "da"}), ElementsAre("dadi"));
  EXPECT_THAT(completions({"check", "dadi", "da"}), ElementsAre());
  EXPECT_THAT(completions({"grade", "class", "--only", "dadi,sc"}), ElementsAre("dadi,scopa"));
  EXPECT_THAT(completions({"grade", "--out", ""}), ElementsAre());
  EXPECT_THAT(completions({"verify", "--problems", "week", ""}, scratch), ElementsAre("mine"));
}

}  // namespace
}  // namespace grader::test
