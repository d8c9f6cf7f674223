#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "grader/explain/editor.hpp"

namespace grader::native_edits {

// A `file` is an index among the solution's, and a place is a count of bytes from its start.

struct Patch {
  std::size_t start = 0;
  std::size_t end = 0;
  std::string text;
};

enum class Form {
  Statement,
  Body,       ///< Of a function.
  Gap,        ///< Between two statements.
  Condition,  ///< Of an `if` or a loop.
  Effect,     ///< The first or last part of a `for`.
  Value,      ///< What a variable starts with.
};

/// A piece of a function that a run can have replaced by a changed copy.
struct Site {
  std::size_t file = 0;
  std::size_t start = 0;
  std::size_t end = 0;
  Form form = Form::Statement;
  std::string type;  ///< Of a value.
};

/// Where a function or one turn of a loop starts, and roughly how much work it is.
struct Counter {
  std::size_t file = 0;
  std::size_t at = 0;
  unsigned steps = 0;
  bool opensBlock = false;
};

/// What is inside a pair of quotes.
struct Quoted {
  std::size_t file = 0;
  std::size_t start = 0;
  std::size_t end = 0;
  bool isSwitchable = false;
  bool isForReading = false;
};

struct Change {
  std::size_t file = 0;
  std::vector<Patch> patches;  ///< In order, on one line or two.
  EditKind kind = EditKind::Operator;
  double likelihood = 1;
  std::optional<std::size_t> site;  ///< The smallest that holds it.
};

/// A statement that would print some text last of all, without that text.
struct Ending {
  Change change;           ///< It has one patch.
  std::size_t textAt = 0;  ///< In the patch's own text.
};

/// Where to look in a file of which no statement can print to `stdout`.
struct Silence {
  Place place;
  bool isToStderr = false;
};

/// What Clang has to say of a solution.
struct Survey {
  std::map<std::size_t, std::size_t> firstDeclarations;  ///< By file.
  std::vector<Site> sites;                               ///< Each before those inside it.
  std::vector<Counter> counters;
  std::vector<Quoted> quoted;
  std::vector<Change> changes;  ///< The likeliest first.
  std::optional<Ending> ending;
  /// The last statement of `main`, if nothing else in its file gives an exit code other than 0.
  std::optional<Place> failingExit;
  std::optional<Silence> silence;
};

/// Empty if Clang is not installed, or makes nothing of it. It compiles, or has `errorLine`.
Survey surveyOf(const Subject& subject, std::optional<std::size_t> errorLine);

}  // namespace grader::native_edits
