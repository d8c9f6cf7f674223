#pragma once

#include <map>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "grader/base/text/strings.hpp"
#include "tests/support/command.hpp"

namespace grader::test {

using Words = std::vector<std::string>;

/// Every command that `--help` leads to, with its options.
inline void addCommands(const Words& command, std::map<Words, Words>& found) {
  auto arguments = command;
  arguments.emplace_back("--help");
  const auto help = runGrader(arguments, Scratch()).out;
  std::string_view heading;
  for (const auto line : lines(help)) {
    if (!line.starts_with(' ')) {
      heading = line;
    } else if (line.starts_with("  -")) {
      const auto names = replaced(words(line).front(), ",", " ");
      for (const auto name : words(names)) {
        found[command].emplace_back(name.substr(0, name.find('{')));
      }
    } else if (heading.starts_with("Subcommands") && !line.starts_with("   ")) {
      auto inner = command;
      inner.emplace_back(words(line).front());
      addCommands(inner, found);
    }
  }
}

inline std::map<Words, Words> commandsInHelp() {
  std::map<Words, Words> found;
  addCommands({}, found);
  EXPECT_THAT((found[{"tm", "run"}]), testing::Contains("--max-steps"));
  return found;
}

}  // namespace grader::test
