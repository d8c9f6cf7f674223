#pragma once

#include <compare>
#include <string>
#include <vector>

#include "grader/base/text/message.hpp"
#include "grader/model/problem.hpp"

// What there is to compare. See docs/similar.md.
namespace grader::similar {

struct Syntax {
  std::string language;  ///< Its name, or a format's; empty if it is not known.
  bool hashStartsComment = false;

  auto operator<=>(const Syntax&) const = default;
};

struct ComparedFile {
  std::string name;
  std::string text;  ///< UTF-8, with Unix line ends.
  Syntax syntax;
};

/// One student's files for one problem.
struct Work {
  std::string id;
  std::string name;
  std::vector<ComparedFile> files;
  bool isPast = false;
};

struct ProblemWorks {
  std::string id;
  const Problem* problem = nullptr;  ///< Null for the files that answer none.
  std::vector<ComparedFile> given;   ///< The teacher's, which everyone had.
  std::vector<Work> works;           ///< Those of past classes come first.
};

struct LeftOutFile {
  std::string student;  ///< Empty if it is nobody's.
  std::string path;
  Message why;
};

struct ClassFiles {
  std::vector<ProblemWorks> problems;
  std::vector<LeftOutFile> leftOut;
};

}  // namespace grader::similar
