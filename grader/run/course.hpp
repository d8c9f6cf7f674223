#pragma once

#include <filesystem>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "grader/base/system/parallel.hpp"
#include "grader/languages/toolchain.hpp"
#include "grader/problems/catalog.hpp"
#include "grader/run/class_run.hpp"

namespace grader {

struct CourseSettings {
  std::string folder;             ///< Empty for the default.
  std::vector<std::string> only;  ///< Empty for all.
  unsigned jobs = availableProcessors();
  sandbox::Settings sandbox;  ///< The problems are kept secret without being listed.
};

/// The twelve. Found from the executable, so that an installed grader can be moved.
std::filesystem::path installedProblems();

/// A folder of problems, joined with what it takes to run them.
class Course {
 public:
  /// Throws InputError.
  Course(CourseSettings settings, const Builtins& builtins);

  const Catalog& catalog() const { return catalog_; }
  const std::vector<Problem>& problems() const { return catalog_.chosen; }
  const std::vector<Language>& languages() const { return languages_; }
  const RunnerFactory& runners() const { return runners_; }
  Toolchain& toolchain() { return toolchain_; }
  unsigned jobs() const { return settings_.jobs; }

  /// Null if the problem has none. Throws if it cannot be built.
  const Reference* referenceOf(const Problem& problem);

  /// The problem's validator and checker. Throws if they cannot be built.
  Judges judgesOf(const Problem& problem);

  /// The source of a validator, checker or generator in the problem's folder.
  Solution toolSource(const Problem& problem, const std::string& file) const;

  /// The solutions that are run to grade others: the problem's reference, checker and validator.
  std::vector<Solution> judgingSources(const Problem& problem) const;

  /// Loads and checks the problem's suite. Throws InputError if it is malformed; if the reference
  /// fails, the suite says so and grades nobody.
  std::unique_ptr<CheckedSuite> suiteOf(const Problem& problem);
  CheckedSuites suites();

 private:
  /// What is built for a problem, once and on first use.
  struct Built {
    std::once_flag once;
    Judges judges;
    std::unique_ptr<Reference> program;
    std::unique_ptr<Reference> described;
  };

  Solution referenceSource(const Problem& problem) const;
  const Built& builtFor(const Problem& problem);

  CourseSettings settings_;
  Catalog catalog_;
  std::vector<Language> languages_;
  sandbox::Sandbox sandbox_;
  Toolchain toolchain_;
  RunnerFactory runners_;
  std::map<std::string, Built> built_;
};

}  // namespace grader
