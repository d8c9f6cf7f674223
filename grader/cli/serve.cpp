#include "grader/cli/commands.hpp"

namespace grader::cli {

void addServeCommand(CLI::App& /*app*/, Commands& /*commands*/) {}

}  // namespace grader::cli
