#include "grader/cli/commands.hpp"

namespace grader::cli {

void addSimilarCommand(CLI::App& /*app*/, Commands& /*commands*/) {}

}  // namespace grader::cli
