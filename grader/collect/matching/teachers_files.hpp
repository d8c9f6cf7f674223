#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "grader/collect/matching/candidate.hpp"

namespace grader {

/// What a problem's own files say about those of its solutions. They are `provided/`, `starter/`,
/// `tests/` and the reference.
class TeachersFiles {
 public:
  TeachersFiles(const Problem& problem, const std::vector<Language>& languages);
  TeachersFiles(const TeachersFiles&) = delete;

  const Problem& problem() const { return problem_; }
  /// If so, the problem's own names are all there is to go by.
  bool isEmpty() const { return files_.empty() && !problem_.kind->callsIntoSolution(); }

  const Candidates& provided() const { return provided_; }
  const Candidates& starter() const { return starter_; }

  /// The starter's and the reference's sources, less their own tests and demonstrations.
  const Candidates& models() const { return models_; }

  /// Whether any of these files is in its language.
  bool writesIn(const Contender& file) const;

  /// Whether a model has this file's name. A reference's `solution.py` tells nothing.
  bool expects(const Contender& file) const;

  /// Whether it has the name of a model or of a provided file.
  bool knows(const Contender& file) const;

  /// Whether it is one of the teacher's tests by its name, changed or not.
  bool hasTestLike(const Contender& file) const;

  // These go by the code, whatever its comments and its package.
  bool isStarter(const Contender& file) const { return isAmong(file, starter_); }
  bool isProvidedOrTest(const Contender& file) const;

  /// Whether it is a provided file or a test, down to its comments and its package.
  bool hasExactly(const Contender& file) const;

  /// Whether the teacher's code uses this name, and leaves it to others to define.
  bool calls(std::string_view name) const { return called_.contains(name); }

  /// Whether the teacher's code names the file, or the problem is called the same.
  bool callsByName(const Contender& file) const;

  /// What the file offers that the teacher's code needs from a solution.
  NameSet wantedOf(const Contender& file) const;

  /// The language of a solution that is only this header, and others like it.
  const Language* languageOfHeader(const Contender& header) const;

 private:
  Candidates identified(const std::vector<SourceFile>& files);
  bool isAmong(const Contender& file, const Candidates& some) const;
  void noteCaller(const Outline& outline);
  void findModels(Candidates sources);

  const Problem& problem_;
  const std::vector<Language>& languages_;
  std::deque<HandedFile> handed_;
  std::deque<Contender> files_;
  std::multimap<std::string, const Contender*> byContent_;
  Candidates provided_;
  Candidates starter_;
  Candidates tests_;
  Candidates models_;
  NameSet called_;  ///< What the teacher's code names and does not define.
};

/// `Stack (1).java` and `src/stack.java` have one name; `stack.h` and `stack.c` do not.
bool haveOneName(const Contender& one, const Contender& other);

/// Whether its name is one that the files of any problem may have, such as `main.c`.
bool hasCommonName(const Contender& file);

}  // namespace grader
