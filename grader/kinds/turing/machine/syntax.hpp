#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "grader/base/text/diagnostic.hpp"

// A `.tm` file as it is written: rules whose fields may still be classes. See docs/turing.md.
namespace grader::turing {

constexpr char32_t blank = U' ';

/// Classes of one kind advance together; `Single` binds to nothing.
enum class ClassKind { Single, Square, Curly, Bare };

struct Field {
  ClassKind kind = ClassKind::Single;
  std::u32string members;  ///< Empty for a state name without a class.
  std::u32string prefix;   ///< In a state, the text around the class.
  std::u32string suffix;
};

struct WrittenRule {
  enum Position { State, Read, Next, Write, Move };

  std::array<Field, 5> fields;
  std::size_t line = 0;
  std::size_t column = 0;
};

/// The text of a program, to quote from.
struct Listing {
  std::string file;
  std::vector<std::string> lines;

  Place place(std::size_t line, std::size_t column) const;
};

struct Program {
  Listing listing;
  std::vector<WrittenRule> rules;
  std::uint64_t expandedRules = 0;  ///< Overridden ones included.
  std::vector<Diagnostic> warnings;

  /// Keeps the first few of each kind: a generated program can earn thousands.
  void warn(Message message, std::size_t line, std::size_t column);
};

/// Reads a file's bytes as they were saved. Throws CompileError at the first mistake.
Program parse(std::string_view bytes, std::string fileName);

}  // namespace grader::turing
