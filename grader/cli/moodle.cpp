#include "grader/cli/commands.hpp"

namespace grader::cli {

void addMoodleCommands(CLI::App& /*app*/, Commands& /*commands*/) {}

}  // namespace grader::cli
