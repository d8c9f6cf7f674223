#include "grader/cli/language.hpp"

#include <vector>

#include <CLI/CLI.hpp>

#include "grader/base/text/recognition.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/cli/options.hpp"

namespace grader::cli {
namespace {

/// The lines that are examples have no translation, and stay.
std::string translatedLines(const std::string& text, const Wording& say) {
  std::vector<std::string> all;
  for (const auto line : lines(text)) {
    all.push_back(say(line));
  }
  return joined(all, "\n");
}

}  // namespace

std::optional<ReportLanguage> languageAmong(std::span<char* const> arguments) {
  constexpr std::string_view withValue = "--lang=";
  std::string_view previous;
  for (const std::string_view word : arguments) {
    if (word == "--") {
      break;
    }
    if (previous == "--lang" || word.starts_with(withValue)) {
      return named<ReportLanguage>(previous == "--lang" ? word : word.substr(withValue.size()));
    }
    previous = word;
  }
  return std::nullopt;
}

void addLanguageOption(CLI::App& command) {
  addChoice(
      command, "--lang", allNames<ReportLanguage>(), [](const std::string& /*name*/) {},
      "The language of feedback and reports");
}

void translateHelp(CLI::App& command, const Wording& say) {
  for (const auto* label :
       {"Usage", "Positionals", "OPTIONS", "SUBCOMMAND", "REQUIRED", "TEXT", "Excludes", "Needs"}) {
    command.get_formatter()->label(label, say(label));
  }
  command.description(say(command.get_description()));
  command.footer(translatedLines(command.get_footer(), say));
  command.group(say(command.get_group()));
  for (auto* option : command.get_options()) {
    option->description(say(option->get_description()))->group(say("Options"));
  }
  for (auto* inner : command.get_subcommands([](CLI::App* /*any*/) { return true; })) {
    translateHelp(*inner, say);
  }
}

std::string usageError(std::string_view complaint, const Wording& say) {
  const std::vector known{Message("A subcommand is required"),
                          Message("The following argument was not expected: {}"),
                          Message("The following arguments were not expected: {}"),
                          Message("Could not convert: {} = {}"),
                          Message("--scale: expected a number from 0.01 to 1000000, or none"),
                          Message("{}: Value {} not in range {} to {}"),
                          Message("{}: {} not in {}"),
                          Message("{}: {} required {} missing"),
                          Message("{}: At Most {} required but received {}"),
                          Message("{}: At least {} required but received {}"),
                          Message("{} excludes {}"),
                          Message("{} requires {}"),
                          Message("{} is required")};
  const auto advice = "\n" + say("Run with --help for more information.") + "\n";
  for (const auto& wording : known) {
    if (const auto message = recognised(complaint, wording.pattern)) {
      return say.phrase(*message) + advice;
    }
  }
  return std::string(complaint) + advice;
}

}  // namespace grader::cli
