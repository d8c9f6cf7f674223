#include "grader/run/shell_lines.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>

#include <fmt/format.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader {
namespace {

constexpr std::size_t longestPasted = 4000;

/// A command that prints just these bytes.
std::string printfOf(std::string_view bytes) {
  std::string format;
  const bool isText = isUtf8(bytes);
  for (const char symbol : bytes) {
    const auto byte = static_cast<unsigned char>(symbol);
    if (symbol == '\n' || symbol == '\t') {
      format += symbol == '\n' ? "\\n" : "\\t";
    } else if (symbol == '%' || symbol == '\\') {
      format.append(2, symbol);
    } else if (byte < ' ' || byte == 0x7F || (byte > 0x7F && !isText) || symbol == '\'' ||
               (symbol == '-' && format.empty())) {
      format += fmt::format("\\{:03o}", byte);
    } else {
      format += symbol;
    }
  }
  return "printf '" + format + "'";
}

std::string shellWord(const std::string& word) {
  const auto isSafe = [](char symbol) {
    return std::isalnum(static_cast<unsigned char>(symbol)) != 0 ||
           contains("_-+./,:=@%", {&symbol, 1});
  };
  if (!word.empty() && std::ranges::all_of(word, isSafe)) {
    return word;
  }
  return printable(word) == word ? "'" + replaced(word, "'", "'\\''") + "'"
                                 : "\"$(" + printfOf(word) + ")\"";
}

std::string lineToMake(const SourceFile& file) {
  if (file.bytes.size() > longestPasted) {
    return fmt::format("# {}: {} bytes", printable(file.name), file.bytes.size());
  }
  const auto folder = std::filesystem::path(file.name).parent_path();
  return (folder.empty() ? "" : "mkdir -p " + shellWord(folder) + "; ") + printfOf(file.bytes) +
         " > " + shellWord(file.name);
}

}  // namespace

std::string shellLines(const Case& test, const std::vector<std::string>& program,
                       bool keepsEveryByte) {
  const Scenario none;
  const auto& scenario = test.scenario ? *test.scenario : none;
  std::vector<std::string> script;
  std::ranges::transform(scenario.files, std::back_inserter(script), lineToMake);
  std::vector<std::string> command;
  std::ranges::transform(program, std::back_inserter(command), shellWord);
  std::ranges::transform(scenario.arguments, std::back_inserter(command), shellWord);
  if (!scenario.isDialogue && !test.input.empty()) {
    const auto input = keepsEveryByte ? test.input : withLastLineEnd(test.input);
    if (input.size() > longestPasted) {
      script.push_back(lineToMake({"input.txt", input}));
      command.emplace_back("< input.txt");
    } else {
      command.insert(command.begin(), printfOf(input) + " |");
    }
  }
  if (!test.scenario && test.input.empty()) {
    command.emplace_back("< /dev/null");
  }
  script.push_back(joined(command, " "));
  return excerpt(joined(script, "\n"), 4 * longestPasted);
}

}  // namespace grader
