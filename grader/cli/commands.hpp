#pragma once

#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "grader/base/text/diagnostic.hpp"

namespace CLI {
class App;
}
namespace grader::cli {

enum class Exit { Done = 0, FoundFailure = 1, BadInput = 2, NotGraded = 3 };

/// The subcommands, and what to do once their arguments are parsed.
class Commands {
 public:
  /// Returns the command, and the arguments for its options to fill in.
  template <typename Arguments>
  std::pair<CLI::App&, Arguments&> add(CLI::App& parent, const char* name, const char* help,
                                       Exit (*run)(const Arguments&)) {
    const auto arguments = std::make_shared<Arguments>();
    return {addParser(parent, name, help, [=] { return run(*arguments); }), *arguments};
  }

  /// Null if no command was given.
  std::function<Exit()> chosen() const;

 private:
  CLI::App& addParser(CLI::App& parent, const char* name, const char* help,
                      std::function<Exit()> run);

  std::vector<std::pair<CLI::App*, std::function<Exit()>>> all_;
};

void addGradingCommands(CLI::App& app, Commands& commands);
void addProblemCommands(CLI::App& app, Commands& commands);
void addMachineCommands(CLI::App& app, Commands& commands);
void addExportCommands(CLI::App& app, Commands& commands);

void printWarning(const Diagnostic& warning);

}  // namespace grader::cli
