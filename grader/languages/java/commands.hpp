#pragma once

#include <string>
#include <vector>

#include "grader/languages/support.hpp"

// Commands for the tools in tools/, which boxes get as a jar.
namespace grader {

/// Large arrays must fit the old generation, so that gets the whole limit and this comes on top.
constexpr std::uint64_t youngGenerationMiB = 16;

std::vector<SourceFile> withJavaTools(std::vector<SourceFile> files);

std::vector<std::string> javaProgramCommand();
std::vector<std::string> javaCompilerCommand();

/// Lets each thread's stack take all the memory, up to the JVM's maximum. How large a frame is
/// depends on when its method is optimised, so any nearer end would be met by chance.
void fitJavaStack(std::vector<std::string>& command, const Limits& limits);

/// For a tool that shares its heap with a student's code. Once the heap is full, the tool could
/// neither time that code nor report on it, so the JVM itself exits and says why.
std::vector<std::string> javaToolCommand(const Limits& limits, const std::string& tool);

/// See tools/Trials.java.
std::vector<std::string> javaTrialsCommand(const Limits& limits, const std::string& job);

/// See tools/explain/RehearsalServer.java.
std::vector<std::string> javaRehearsalCommand(const Limits& limits);

/// `java`, changed so that its programs are the problem's methods behind the harness.
Language withJavaHarness(Language java, const Limits& limits, const Functions& functions);

}  // namespace grader
