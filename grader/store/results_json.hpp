#pragma once

#include <filesystem>
#include <iosfwd>
#include <string>

#include "grader/model/result.hpp"

// `results.json`; docs/results.md describes it.
namespace grader {

constexpr int resultsFormat = 1;

void writeResults(const Results& results, std::ostream& stream, unsigned jobs = 1);

/// `ScoresOnly` still has the whole of a grade that has a mark.
enum class Detail { Whole, ScoresOnly };

/// These throw InputError.
Results loadResults(const std::filesystem::path& file, Detail detail = Detail::Whole);
Results readResults(std::istream& stream, const std::string& fileName, Detail detail);

/// The defaults, if the file does not say.
Presentation storedPresentation(const std::filesystem::path& file);

/// As MessagePack, which unlike JSON keeps text that is not UTF-8.
std::string evidenceBytes(const Evidence& evidence);
Evidence parseEvidence(std::string_view bytes);

/// Throws InputError unless the folder has a `results.json`, which is not read.
void requireResultsIn(const std::filesystem::path& folder);

/// Reads `results.json` from an output folder. Throws InputError unless it is whole and agrees
/// with itself, which every report takes for granted.
Results loadStoredResults(const std::filesystem::path& folder);

}  // namespace grader
