#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "grader/languages/native/memory_watch.hpp"
#include "grader/languages/trials/records.hpp"
#include "grader/languages/trials/support.hpp"

namespace grader {

struct ListedTest {
  std::string name;
  Place place;  ///< Its file is from `tests/`.
};

/// Runs the snippets or tests that a solution was built with. Its exceptions are faults of ours.
class Trials {
 public:
  /// Receives each result in order, and returns whether to go on.
  using Listener = std::function<bool(TrialResult&)>;

  enum class Prints { AreTheAnswer, DoNotCount };

  Trials(const Problem& problem, const Solution& solution, TrialProgram program, Prints prints,
         sandbox::Sandbox& sandbox);

  /// Throws CompileError for a file of tests that cannot be collected.
  std::vector<ListedTest> list();

  void run(std::span<const std::string> names, const Listener& listener);

  const MemoryWatch& memory() const { return memory_; }

  /// Nominal.
  static constexpr Duration costOfStart{100};

 private:
  struct Heard {
    sandbox::Outcome outcome;
    std::vector<TrialRecord> records;
  };

  Heard ask(const std::string& orders);
  /// The results of the first few; at least one.
  std::vector<TrialResult> runProcess(std::span<const std::string> names);
  void addPrints(std::vector<TrialResult>& results, std::string_view out, bool wasAlone) const;
  void checkMemory(const std::string& name, TrialResult& result);

  Limits limits_;
  const Language& language_;
  std::map<std::string, Diagnostic> unbuilt_;
  Prints prints_;
  std::string token_;
  MemoryWatch memory_;
  sandbox::Request request_;
  sandbox::Box box_;
};

}  // namespace grader
