#include "grader/languages/rules/code_reader.hpp"

#include <algorithm>
#include <filesystem>

#include <nlohmann/json.hpp>

#include "grader/base/embedded.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"

namespace grader {
namespace {

/// Hidden, like no folder of a student's.
constexpr const char* readerFolder = ".reader";

CodeOutline::Site outlineSite(const nlohmann::json& row) {
  const auto& site = row.at(0);
  return {site.at(0), site.at(1), site.at(2), site.at(3)};
}

}  // namespace

void throwUnreadable(const std::string& log) {
  if (constexpr std::string_view sign = "lacks "; log.starts_with(sign)) {
    throw DiagnosticError(Message("rules cannot be checked on this machine; install {}",
                                  trimmed(log.substr(sign.size()))));
  }
  throw UnreadableCode(
      {Message("the code could not be read to check the rules"), {}, excerpt(log)});
}

CodeOutline parseOutline(const std::string& json) {
  const auto rows = nlohmann::json::parse(json);
  CodeOutline outline;
  for (const auto& row : rows.at("functions")) {
    outline.functions.push_back({row.at(0), row.at(1), row.at(2), row.at(3)});
  }
  for (const auto& row : rows.at("uses")) {
    outline.uses.push_back({outlineSite(row),
                            named<Construct>(row.at(1).get<std::string>()).value(), row.at(2),
                            row.at(3)});
  }
  for (const auto& row : rows.at("calls")) {
    outline.calls.push_back({outlineSite(row), row.at(1), row.at(2)});
  }
  for (const auto& row : rows.at("unread")) {
    outline.unread.push_back({outlineSite(row), row.at(1)});
  }
  return outline;
}

sandbox::Outcome runReader(const std::string& script, const CodeFiles& code,
                           const std::vector<std::string>& options, Toolchain& toolchain,
                           std::string_view library) {
  const auto inBox = [](const std::filesystem::path& path) {
    return sandbox::pathIn(readerFolder, path.filename());
  };
  auto files = code.all;
  std::vector<std::string> command{"python3", "-EsB", "-Wignore", inBox(script)};
  command.insert(command.end(), {Toolchain::productPath(), std::to_string(code.ownCount),
                                 std::to_string(files.size())});
  std::ranges::transform(files, std::back_inserter(command), &SourceFile::name);
  command.insert(command.end(), options.begin(), options.end());
  for (const auto& [path, bytes] : embeddedFiles()) {
    if (path.starts_with(script.substr(0, script.rfind('/') + 1)) ||
        (!library.empty() && path.starts_with(library)) || path == "languages/rules/outline.py") {
      files.push_back({inBox(path), std::string(bytes)});
    }
  }
  return toolchain.runTool(command, files);
}

CodeOutline outlineByScript(const std::string& script, const CodeFiles& code,
                            const std::vector<std::string>& options, Toolchain& toolchain) {
  const auto outcome = runReader(script, code, options, toolchain);
  if (!outcome.succeeded()) {
    throwUnreadable(outcome.err);
  }
  return parseOutline(outcome.collected);
}

}  // namespace grader
