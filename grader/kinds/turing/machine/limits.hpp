#pragma once

#include <cstddef>

// How large a program and its tape may be. docs/turing.md lists these.
namespace grader::turing {

constexpr std::size_t maxProgramBytes = 8U << 20U;
constexpr std::size_t maxExpandedRules = 20'000'000;
constexpr std::size_t maxSymbols = 60'000;         ///< In the alphabet, and in one class.
constexpr std::size_t maxTableCells = 16'000'000;  ///< States times symbols.

/// In the names of states once classes are expanded: each name once, and each time it is used.
constexpr std::size_t maxLettersInStates = 16'000'000;
constexpr std::size_t maxLettersInRules = 100'000'000;

constexpr std::size_t maxTapeCells = 50'000'000;

}  // namespace grader::turing
