#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "grader/base/text/diagnostic.hpp"
#include "grader/report/wording/wording.hpp"

namespace CLI {
class App;
}
namespace grader::cli {

enum class Exit { Done = 0, FoundFailure = 1, BadInput = 2, NotGraded = 3 };

/// The subcommands, and what to do once their arguments are parsed.
class Commands {
 public:
  /// `language` is what `--lang` says.
  explicit Commands(std::optional<ReportLanguage> language) : language_(language) {}

  /// Returns the command, and the arguments for its options to fill in.
  template <typename Arguments>
  std::pair<CLI::App&, Arguments&> add(CLI::App& parent, const char* name, const char* help,
                                       Exit (*run)(const Arguments&, const Wording&)) {
    const auto arguments = std::make_shared<Arguments>();
    const auto runWithArguments = [=](const Wording& say) { return run(*arguments, say); };
    return {addParser(parent, name, help, runWithArguments), *arguments};
  }

  /// The command last added speaks the language stored in this folder, unless one is given.
  void worksOnResultsIn(std::function<std::string()> folder);

  std::optional<ReportLanguage> givenLanguage() const { return language_; }

  /// As far as the arguments have been parsed.
  Wording wording() const;

  /// Nothing if no command was given.
  std::optional<Exit> runChosen() const;

 private:
  struct Command {
    CLI::App* parser = nullptr;
    std::function<Exit(const Wording&)> run;
    std::function<std::string()> resultsFolder;
  };

  CLI::App& addParser(CLI::App& parent, const char* name, const char* help,
                      std::function<Exit(const Wording&)> run);
  const Command* chosen() const;

  std::optional<ReportLanguage> language_;
  std::vector<Command> all_;
};

void addGradingCommands(CLI::App& app, Commands& commands);
void addProblemCommands(CLI::App& app, Commands& commands);
void addDoctorCommand(CLI::App& app, Commands& commands);
void addMachineCommands(CLI::App& app, Commands& commands);
void addExportCommands(CLI::App& app, Commands& commands);
void addServeCommand(CLI::App& app, Commands& commands);
void addTermCommand(CLI::App& app, Commands& commands);
void addSimilarCommand(CLI::App& app, Commands& commands);
void addMoodleCommands(CLI::App& app, Commands& commands);

/// The grades that have moved since the last run, or that none has.
std::string movesText(const std::vector<std::string>& moves, const Wording& say);

void printWarnings(const std::vector<Diagnostic>& warnings, const Wording& say);

}  // namespace grader::cli
