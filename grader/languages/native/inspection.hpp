#pragma once

#include <set>
#include <string>
#include <vector>

#include "grader/languages/native/dialect.hpp"
#include "grader/languages/native/plan.hpp"
#include "grader/languages/toolchain.hpp"

// What GCC and its tools can tell about a source.
namespace grader::native {

/// What an object file offers to the linker, spelled as in its errors.
std::set<std::string> symbolsIn(std::string object, Toolchain& toolchain);

/// Every word in the library's headers. Empty if they cannot be read.
std::set<std::string> libraryWords(const Dialect& dialect, Toolchain& toolchain);

/// From the graphs that `-fcallgraph-info` writes.
class CallGraph {
 public:
  struct Function {
    std::string symbol;
    std::string name;
    Place place;  ///< Of its definition, or else of its declaration.
    bool isDefined = false;
  };

  void add(std::string_view graph);
  const std::vector<Function>& functions() const { return functions_; }

  /// Whether `caller` calls a function of this name that the student did not write.
  bool callsForeign(std::string_view caller, const std::string& name, const Plan& plan) const;

  /// How the student's function of this name starts, up to its closing bracket; or nothing.
  std::string declarationOf(const std::string& name, const Plan& plan) const;

 private:
  std::vector<Function> functions_;
  std::set<std::pair<std::string, std::string>> calls_;  ///< By their symbols.
};

}  // namespace grader::native
