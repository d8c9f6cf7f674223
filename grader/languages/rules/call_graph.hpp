#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "grader/languages/rules/outline.hpp"

namespace grader::rules {

/// By their indexes in an outline.
using FunctionSet = std::set<std::size_t>;

/// Whether `name` is the end of `fullName`, as `Arrays.sort` is of `java.util.Arrays.sort`.
bool endsInName(const std::string& fullName, const std::string& name);

/// Those with this name. Failing that, the members of such a class; failing that, those whose
/// names differ only in case and underscores.
FunctionSet functionsNamed(const CodeOutline& outline, const std::string& name);

/// With the functions that are defined inside them.
FunctionSet withInnerFunctions(const CodeOutline& outline, const FunctionSet& functions);

/// The calls of an outline that are at least so certain.
class Calls {
 public:
  Calls(const CodeOutline& outline, CodeOutline::Certainty least, bool withDeadCode);

  FunctionSet reachedFrom(FunctionSet functions) const;

  /// The calls made by `callers` that lead back to their caller.
  std::vector<CodeOutline::Site> recursionIn(const FunctionSet& callers) const;

 private:
  std::vector<std::vector<CodeOutline::Call>> byCaller_;
};

}  // namespace grader::rules
