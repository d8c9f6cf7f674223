#include "grader/problems/languages_file.hpp"

#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/base/yaml/yaml.hpp"
#include "grader/problems/quantities.hpp"

namespace grader {
namespace {

std::vector<std::string> readCommand(const yaml::Node& node) {
  const std::vector<std::string> placeholders{"{main}", "{sources}", "{program}", "{memory}"};
  auto command = node.texts();
  if (node.isText()) {
    const auto parts = words(node.text());
    command.assign(parts.begin(), parts.end());
  }
  for (const auto& argument : command) {
    if (argument.starts_with('{') && argument.ends_with('}') &&
        std::ranges::count(placeholders, argument) == 0) {
      node.fail(unknownWord("placeholder", argument, placeholders));
    }
  }
  if (command.empty()) {
    node.fail(Message("expected a command"));
  }
  return command;
}

/// What the file does not say stays as it is in `language`.
Language readLanguage(const yaml::Node& node, Language language) {
  node.allowKeys({"extensions", "compile", "run", "startup_time", "runtime_memory", "probe",
                  "out_of_memory", "folders"});
  language.name = node.key();
  language.extensions.clear();
  for (const auto& extension : node.at("extensions").texts()) {
    language.extensions.push_back(
        extensionOf((extension.starts_with('.') ? "a" : "a.") + extension));
  }
  if (language.extensions.empty()) {
    node.at("extensions").fail(Message("expected at least one extension"));
  }
  language.run = readCommand(node.at("run"));
  const auto* compile = node.find("compile");
  language.compile = compile != nullptr ? readCommand(*compile) : std::vector<std::string>();
  if (compile == nullptr && contains(joined(language.run), "{program}")) {
    node.at("run").fail(Message("there is no 'compile' to make the program"));
  }
  if (const auto* time = node.find("startup_time")) {
    language.startupTime = readDuration(*time);
  }
  if (const auto* memory = node.find("runtime_memory")) {
    language.runtimeMemory = readSize(*memory);
  }
  if (const auto* probe = node.find("probe")) {
    language.probe = probe->text();
  }
  if (const auto* marker = node.find("out_of_memory")) {
    language.outOfMemory = marker->text();
  }
  if (const auto* folders = node.find("folders")) {
    for (const std::filesystem::path folder : folders->texts()) {
      if (!folder.is_absolute() || !is_directory(folder)) {
        folders->fail(Message("'{}' is not the full path of a folder", folder.string()));
      }
      language.folders.push_back(folder);
    }
  }
  return language;
}

/// An optional language yields to one that takes its name, or its first extension.
void giveWay(std::vector<Language>& known, const Language& added) {
  const auto isTaken = [&](const std::string& extension) {
    return added.compiles("a" + extension);
  };
  std::erase_if(known, [&](const Language& one) {
    return one.isOptional && (one.name == added.name || isTaken(one.extensions.front()));
  });
  for (auto& one : known) {
    if (one.isOptional) {
      std::erase_if(one.extensions, isTaken);
    }
  }
}

}  // namespace

std::vector<Language> loadLanguages(const std::filesystem::path& problemsFolder,
                                    std::vector<Language> known) {
  const auto file = problemsFolder / "languages.yaml";
  if (!exists(file)) {
    return known;
  }
  const auto document = yaml::load(file);
  for (const auto& node : document.root.members()) {
    giveWay(known, readLanguage(node, {}));
    auto slot = std::ranges::find(known, node.key(), &Language::name);
    slot = slot != known.end() ? slot : known.emplace(known.end());
    *slot = readLanguage(node, *slot);
    for (const auto& other : known) {
      const auto shared = std::ranges::find_first_of(other.extensions, slot->extensions);
      if (&other != &*slot && shared != other.extensions.end()) {
        node.at("extensions").fail(Message("{} already belongs to {}", *shared, other.name));
      }
    }
  }
  return known;
}

}  // namespace grader
