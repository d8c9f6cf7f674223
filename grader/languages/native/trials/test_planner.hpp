#pragma once

#include <map>
#include <string>
#include <vector>

#include "grader/languages/native/trials/setting.hpp"
#include "grader/languages/native/trials/test_files.hpp"

namespace grader::native {

/// Puts one solution's files where the teacher's tests look for the reference's.
class TestPlanner {
 public:
  /// `cpp` is for C++ even if the solution `isC`.
  TestPlanner(const Setting& cpp, bool isC, const TestFiles& tests,
              const std::vector<std::string>& places);

  /// To compile `unit` into an object.
  Plan planFor(const TestUnit& unit) const;

  /// A source with the `#include` lines of `unit`, and nothing of the tests.
  std::string includesOf(const TestUnit& unit) const;

  /// The student's files that `#include` lines of these spellings lead to.
  std::vector<std::string> studentsFilesIn(const std::vector<std::string>& spellings) const;

  /// The student's sources that have the name of one of the reference's, and that no test includes.
  /// Not `main.cpp`, which may be broken for the very lack that fails a test or two.
  std::vector<std::string> namedUnits() const;

  bool isTest(const std::string& file) const;

 private:
  std::string placeOf(const std::string& spelling) const;
  void chooseFileFor(const std::string& place, const TestUnit& unit);

  const Setting& cpp_;
  bool isC_;
  const TestFiles& tests_;
  const std::vector<std::string>& places_;
  std::vector<std::string> provided_;
  std::map<std::string, std::string> files_;  ///< By place. Empty if nothing serves.
};

bool isInStudentsFile(const Remark& error, const Plan& plan);

}  // namespace grader::native
