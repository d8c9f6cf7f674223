#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "grader/collect/matching/candidate.hpp"
#include "grader/collect/matching/known_problems.hpp"

// Pasted code has no file, and so no name.
namespace grader {

/// The `Stack.java` of "Paste Stack.java here". Empty unless there is just one.
std::string fileNameInHeading(std::string_view heading, const std::vector<Language>& languages);

/// A heading may give a file's name only as an example, and the student use another language.
bool mayBeCalled(const Contender& pasted, const std::string& name,
                 const std::vector<Language>& languages);

/// That of the language which the student chose, or of the only one that the problem expects.
/// Otherwise `.txt`, which leaves it to the content. `problem` may be null.
std::string endingOfPasted(const Contender& pasted, std::string_view chosenLanguage,
                           const Problem* problem, const KnownProblems& known);

}  // namespace grader
