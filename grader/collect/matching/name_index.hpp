#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grader/model/problem.hpp"

namespace grader {

/// `Esercizio_07-MasterMind` as ESERCIZIO, 7, MASTER, MIND.
std::vector<std::string> nameWords(std::string_view name);

/// `Helper (1)`, `Helper-2` and `Helper - Copy` as `Helper`.
std::string_view withoutCopySuffix(std::string_view stem);

struct NameMatch {
  std::vector<const Problem*> problems;
  bool whole = false;     ///< The name says nothing else, apart from a copy suffix.
  bool byNumber = false;  ///< `es7` or `7`, which may also count a student's attempts.
};

/// Knows problems by the names that people give their files and folders.
class NameIndex {
 public:
  explicit NameIndex(const std::vector<const Problem*>& problems);

  /// The problems that `stem`, a name without its extension, stands for.
  NameMatch find(std::string_view stem) const;

  /// The problems that `stem` may stand for, with a slip of the finger or its words run together.
  std::vector<const Problem*> resembling(std::string_view stem) const;

 private:
  using Words = std::span<const std::string>;

  std::vector<const Problem*> byName(Words words) const;
  std::vector<const Problem*> byNumber(Words words) const;
  NameMatch byWholeName(Words words) const;
  NameMatch byParts(Words words) const;

  std::multimap<std::string, const Problem*> ids_;
  std::multimap<std::string, const Problem*> names_;
  std::multimap<std::string, const Problem*> numbers_;
};

}  // namespace grader
