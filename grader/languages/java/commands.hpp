#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "grader/model/language.hpp"
#include "grader/model/problem.hpp"
#include "grader/model/solution.hpp"

// Commands for the tools in java/, which boxes get as a jar.
namespace grader {

/// Hidden, like no file of a student's.
constexpr const char* javaToolsName = ".tools.jar";

std::vector<SourceFile> withJavaTools(std::vector<SourceFile> files);

std::string javaHeapInMiB(const Limits& limits);

std::vector<std::string> javaProgramCommand();

/// Starts a compile command that is not a process of its own, but a request to JavaCompilers.
constexpr const char* residentJavac = "{javac}";

std::vector<std::string> javaCompilerCommand();

/// Builds a jar whose main class is the one with these methods, separated by commas.
std::vector<std::string> javaCompileCommand(const std::string& methods,
                                            const std::string& testedFunction = "");

/// Whether a jar built for the harness has test methods of its own.
bool hasOwnTests(const SourceFile& jar);

/// The student's jar comes first, then the right version's, then the wrong ones'.
std::vector<std::string> javaOwnTestsCommand(const Problem& problem,
                                             const std::vector<SourceFile>& jars);
std::vector<std::string> javaConfirmCommand(const Problem& problem,
                                            const std::vector<SourceFile>& jars);

/// `java`, changed so that its programs are the problem's methods behind the harness.
Language withJavaHarness(Language java, const Problem& problem);

}  // namespace grader
