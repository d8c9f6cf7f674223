#pragma once

#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "grader/languages/toolchain.hpp"

// Our own Python files, and how they are started in a box.
namespace grader {

/// Hidden, like no folder of a student's.
constexpr const char* pythonTools = ".python/";

/// The layout of a solution that is not in a package and imports from no other folder.
constexpr const char* plainLayout = "\t";

Language pythonLanguage();

/// In a box they all lie in one folder, whichever they come from.
SourceFile pythonTool(const std::string& name);
std::string pythonToolPath(const std::string& name);
void addPythonTools(std::vector<SourceFile>& files, const std::vector<std::string>& names);

/// Puts a tool of ours before the main file. launcher.py explains its arguments.
void startThrough(const std::string& tool, std::vector<std::string>& command);

/// The words of a run command that come before the script.
std::vector<std::string> pythonInterpreter(const Language& python);

/// Adds what `build` gives for Python, after the interpreter's own flags. Throws InputError if
/// nothing runs with them.
void addInterpreterFlags(const Problem& problem, const Language& python,
                         std::vector<std::string>& command, Toolchain& toolchain);

/// A question for a tool that uses `serve` of wanted_modules.py.
struct PythonQuestion {
  std::vector<std::string> tools;  ///< The one to start, and others that it imports.
  std::vector<SourceFile> files;   ///< For its working folder.
  bool isForEachSolution = false;  ///< Then its interpreter is kept.
  std::string* product = nullptr;  ///< Gets the bytes that it makes.
};

nlohmann::json askPython(const PythonQuestion& question, const nlohmann::json& request,
                         const Language& python, Toolchain& toolchain);

/// The names of these files.
std::vector<std::string> pythonFileNames(const std::vector<SourceFile>& files);

/// Tells apart what is made once from these files.
std::string pythonKeyOf(const std::string& purpose, const std::vector<SourceFile>& files);

}  // namespace grader
