#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "grader/explain/java/source_jobs.hpp"
#include "grader/explain/subject.hpp"

namespace grader::explain_java {

/// How to run a gauged solution; see GraderGauge.java. A step is about a nanosecond's work.
struct Cue {
  std::size_t site = 0;
  std::size_t version = 0;
  std::size_t fuel = 0;   ///< The steps for each case, after which it is `time-limit`.
  bool isTraced = false;  ///< Then a run that runs out of fuel gives no attempt.
};

struct Performance {
  Records report;  ///< See Performance.java.
  std::optional<Fault> fault;
};

/// The problem's own runner for a gauged solution, with all its runs sent to one JVM; see
/// Stage.java. Nothing that it shows decides a grade.
class JvmStage {
 public:
  /// Not if the course builds or starts Java in a way of its own.
  static bool suits(const Subject& subject);

  /// `gauged` has a `source` record for each file. Throws CompileError.
  JvmStage(const Subject& subject, const Records& gauged, std::size_t places);
  ~JvmStage();

  void run(const Cue& cue, std::span<const std::string_view> inputs,
           const Runner::Listener& listener);
  Attempt play(const Cue& cue, std::string_view input, const Scenario& scenario);
  Performance watch(const Cue& cue, const Case& test);

  /// Has a solution built with these snippets, so that they need no build of their own.
  void expect(std::span<const std::string_view> inputs);

  /// Of any one case that ended, since this was last called.
  std::size_t takeMostSteps();
  /// Nominal, of the steps and of starting JVMs, since this was last called.
  std::chrono::microseconds takeCost();

 private:
  class Detour;

  const Subject& subject_;
  std::shared_ptr<Detour> detour_;
  std::unique_ptr<Runner> runner_;
  std::set<std::string, std::less<>> snippets_;
};

}  // namespace grader::explain_java
