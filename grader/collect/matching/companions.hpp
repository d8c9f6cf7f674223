#pragma once

#include <vector>

#include "grader/collect/matching/candidate.hpp"

// Which files plainly belong to one program. A doubtful one is left out, so that a stray draft
// cannot break a build; as a spare, it is still there if the compiler asks for it.
namespace grader {

/// Whether it is a whole program: it has a `main`, or in a language without one it reads input.
bool standsAlone(const Contender& file, const Problem& problem, const Candidates& all);

/// A file that is compiled and linked needs no import.
bool linksBySymbol(const Contender& file);

bool readsInput(const Contender& file);
bool usesATestLibrary(const Contender& file);
bool isPytestSetUp(const Contender& file);

/// Whether they are in one language, or in two that share their headers, as C and C++ do.
bool areKin(const Contender& one, const Contender& other);

/// Whether `user` includes, imports or mentions something that `part` provides.
bool needs(const Contender& user, const Contender& part);

void sortNearestFirst(Candidates& files, const Contender& first);

/// The deepest folder that holds both files.
std::string_view sharedFolderOf(std::string_view path, std::string_view other);

/// `first`, and then the files that belong with it.
Candidates withCompanions(const Contender& first, const Problem& problem, const Candidates& all);

}  // namespace grader
