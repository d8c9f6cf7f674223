#include "grader/languages/python/tools.hpp"

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <optional>

#include <nlohmann/json.hpp>

#include "grader/base/embedded.hpp"
#include "grader/base/system/digest.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/languages/sources.hpp"

namespace grader {
namespace {

constexpr sandbox::Quota pythonToolQuota{Duration(30'000), Duration(60'000), mebibytes(1536),
                                         mebibytes(16)};

std::string pythonToolName(const std::string& name) {
  return pythonTools + std::filesystem::path(name).filename().string();
}

/// What is said when this fails to run a script that imports a module beside it.
std::optional<std::string> complaintAbout(std::vector<std::string> interpreter,
                                          Toolchain& toolchain) {
  interpreter.emplace_back("probe.py");
  const auto outcome =
      toolchain.runTool(interpreter, {{"probe.py", "import beside"}, {"beside.py", "print('ok')"}});
  return outcome.succeeded() && outcome.out == "ok\n" ? std::nullopt
                                                      : std::optional(excerpt(outcome.err));
}

}  // namespace

SourceFile pythonTool(const std::string& name) {
  return {pythonToolName(name), std::string(embeddedFile("languages/python/" + name))};
}

std::string pythonToolPath(const std::string& name) {
  return sandbox::pathIn(sandbox::filesFolder, pythonToolName(name));
}

void addPythonTools(std::vector<SourceFile>& files, const std::vector<std::string>& names) {
  std::ranges::transform(names, std::back_inserter(files), pythonTool);
}

void startThrough(const std::string& tool, std::vector<std::string>& command) {
  command.insert(std::ranges::find(command, "{main}"), {pythonToolPath(tool), "deep", plainLayout});
}

std::vector<std::string> pythonInterpreter(const Language& python) {
  return {python.run.begin(), std::ranges::find(python.run, "{main}")};
}

void addInterpreterFlags(const Problem& problem, const Language& python,
                         std::vector<std::string>& command, Toolchain& toolchain) {
  const auto flags = buildFlagsOf(problem, python);
  if (flags.empty()) {
    return;
  }
  const auto script = std::ranges::find_if(command, [](const std::string& word) {
    return word == "{main}" || word.starts_with(sandbox::pathIn(sandbox::filesFolder, pythonTools));
  });
  const auto first = command.insert(script, flags.begin(), flags.end());
  const std::vector interpreter(command.begin(), first + std::ssize(flags));
  const auto& complaint = toolchain.madeOnce().get("Python flags " + joined(interpreter, " "), [&] {
    return complaintAbout(interpreter, toolchain);
  });
  if (complaint) {
    throw InputError({Message("no program builds with the problem's own flags and files"),
                      {(problem.folder / "problem.yaml").string()},
                      *complaint});
  }
}

nlohmann::json askPython(const PythonQuestion& question, const nlohmann::json& request,
                         const Language& python, Toolchain& toolchain) {
  std::vector<SourceFile> files;
  addPythonTools(files, question.tools);
  addPythonTools(files, {"wanted_modules.py", "launcher.py", "warm.py"});
  for (const auto& [name, bytes] : question.files) {
    files.push_back({sandbox::pathIn(sandbox::dataFolder, name), bytes});
  }
  auto command = pythonInterpreter(python);
  command.push_back(
      pythonToolPath(question.tools.empty() ? "wanted_modules.py" : question.tools.front()));
  if (question.isForEachSolution) {
    command.push_back(sandbox::forkMark);
  }
  command.push_back(Toolchain::productPath());
  auto outcome =
      sandbox::Box(toolchain.sandbox(), std::move(files))
          .run({.command = std::move(command),
                .input = request.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace),
                .quota = pythonToolQuota,
                .collect = Toolchain::productPath()});
  if (!outcome.succeeded()) {
    throw DiagnosticError({Message("the compiler failed"), {}, excerpt(outcome.err)});
  }
  if (question.product != nullptr) {
    *question.product = std::move(outcome.collected);
  }
  return nlohmann::json::parse(outcome.out);
}

std::vector<std::string> pythonFileNames(const std::vector<SourceFile>& files) {
  std::vector<std::string> names;
  std::ranges::transform(files, std::back_inserter(names), &SourceFile::name);
  return names;
}

std::string pythonKeyOf(const std::string& purpose, const std::vector<SourceFile>& files) {
  Digest digest;
  for (const auto& [name, bytes] : files) {
    digest.add(name).add(bytes);
  }
  return "Python " + purpose + " " + digest.hex();
}

}  // namespace grader
