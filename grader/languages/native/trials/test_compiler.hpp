#pragma once

#include <optional>
#include <string>

#include "grader/languages/native/trials/test_planner.hpp"
#include "grader/languages/native/trials/units.hpp"

namespace grader::native {

/// Compiles the teacher's units against one solution.
class TestCompiler {
 public:
  TestCompiler(const Setting& cpp, const TestPlanner& planner, bool isReference)
      : cpp_(cpp), planner_(planner), isReference_(isReference) {}

  /// Leaves out what does not compile. Nothing if that is all of it.
  std::optional<Object> compile(const TestUnit& unit);

  /// The first error that made it leave something out.
  const std::string& firstError() const { return firstError_; }

  /// Has the warnings, and the spare files that were used.
  const Executable& notes() const { return notes_; }

 private:
  Unit firstTry(const TestUnit& unit) const;
  bool isTeachersText(const SourceFile& file) const;
  Plan mendedByItself(const TestUnit& unit) const;
  std::optional<Unit> compileWhatCan(const TestUnit& unit, Build failed);
  void checkEarlyIncludes(Plan plan, const TestUnit& unit) const;

  const Setting& cpp_;
  const TestPlanner& planner_;
  bool isReference_;
  std::string firstError_;
  Executable notes_;
};

}  // namespace grader::native
