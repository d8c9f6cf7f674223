#include "grader/cli/commands.hpp"

#include <algorithm>
#include <cstdio>
#include <filesystem>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "grader/base/text/strings.hpp"
#include "grader/cli/language.hpp"
#include "grader/store/results_json.hpp"

namespace grader::cli {

CLI::App& Commands::addParser(CLI::App& parent, const char* name, const char* help,
                              std::function<Exit(const Wording&)> run) {
  auto& parser = *parent.add_subcommand(name, help);
  addLanguageOption(parser);
  all_.push_back({&parser, std::move(run)});
  return parser;
}

void Commands::worksOnResultsIn(std::function<std::string()> folder) {
  all_.back().resultsFolder = std::move(folder);
}

const Commands::Command* Commands::chosen() const {
  const auto found =
      std::ranges::find_if(all_, [](const Command& command) { return command.parser->parsed(); });
  return found != all_.end() ? &*found : nullptr;
}

Wording Commands::wording() const {
  const auto* command = chosen();
  if (language_ || command == nullptr || !command->resultsFolder) {
    return Wording(language_.value_or(ReportLanguage::English));
  }
  const std::filesystem::path folder = command->resultsFolder();
  return Wording(storedPresentation(folder / "results.json").language);
}

std::optional<Exit> Commands::runChosen() const {
  const auto* command = chosen();
  return command != nullptr ? std::optional(command->run(wording())) : std::nullopt;
}

std::string movesText(const std::vector<std::string>& moves, const Wording& say) {
  return moves.empty() ? say("No grade has moved since the last run.")
                       : say("Moved since the last run:") + "\n  " + joined(moves, "\n  ");
}

void printWarnings(const std::vector<Diagnostic>& warnings, const Wording& say) {
  for (const auto& warning : warnings) {
    fmt::print(stderr, "{}\n", say("warning: {}", say.described(warning)));
  }
}

}  // namespace grader::cli
