#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "grader/base/text/diagnostic.hpp"

namespace grader::native {

/// One error or warning.
struct Remark {
  bool isError = false;
  Place place;           ///< Its column is GCC's, with tab stops.
  std::string function;  ///< As GCC spells it; empty outside one.
  std::string text;      ///< With plain quotes.

  /// What stands in its first quotes.
  std::string quoted() const;
  /// The function or variable that it quotes, without type, scope or parameters.
  std::string name() const;
  bool isAboutUnknownName() const;
  bool isAboutSyntax() const;
  bool isInMain() const;
};

/// What GCC and the linker said.
struct CompilerLog {
  CompilerLog() = default;
  explicit CompilerLog(std::string_view log);

  std::vector<Remark> errors;
  std::vector<Remark> warnings;
  std::vector<Remark> notes;
  std::set<std::string> undefined;          ///< Symbols, as `nm -C` spells them.
  std::vector<std::string> unknownOptions;  ///< That this version of GCC does not have.
  std::string shown;                        ///< Without what only our own options brought about.
};

/// From `file:line:column`.
Place placeIn(std::string_view text);

/// `f` of `static int space::f(int) [with T = int]`.
std::string plainName(std::string_view declaration);

}  // namespace grader::native
