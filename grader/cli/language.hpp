#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "grader/cli/commands.hpp"

namespace grader::cli {

/// What `--lang` says. It is read before the rest, whose help and errors are to be in it.
std::optional<ReportLanguage> languageAmong(std::span<char* const> arguments);

/// Only lists and checks the option.
void addLanguageOption(CLI::App& command);

/// For the command and all those under it.
void translateHelp(CLI::App& command, const Wording& say);

/// What to print when the parser has this complaint.
std::string usageError(std::string_view complaint, const Wording& say);

}  // namespace grader::cli
