#pragma once

#include <map>
#include <vector>

#include "grader/collect/matching/name_index.hpp"
#include "grader/collect/matching/teachers_files.hpp"
#include "grader/problems/catalog.hpp"

namespace grader {

/// An unchanged starter is no answer from a student, but a teacher may keep it as a wrong solution.
enum class Author { Student, Teacher };

/// What a solution's files are called: a compiler needs `A.java` for `A.java.txt`.
enum class Naming { ForCompilers, AsHandedIn };

/// What every student is matched against.
struct KnownProblems {
  const Catalog& catalog;
  const std::vector<Language>& languages;
  std::vector<const Problem*> problems;  ///< The chosen ones first.
  NameIndex names;
  Naming naming;
  std::map<const Problem*, TeachersFiles> teachers;

  /// Null if several are chosen.
  const Problem* loneProblem() const {
    return catalog.chosen.size() == 1 ? problems.front() : nullptr;
  }
};

}  // namespace grader
