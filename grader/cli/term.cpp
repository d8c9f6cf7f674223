#include "grader/cli/commands.hpp"

namespace grader::cli {

void addTermCommand(CLI::App& /*app*/, Commands& /*commands*/) {}

}  // namespace grader::cli
