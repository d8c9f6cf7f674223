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

/// How to run an instrumented solution; see GraderCounter.java. A step is about a nanosecond.
struct RunSettings {
  std::size_t site = 0;
  std::size_t version = 0;
  std::size_t stepLimit = 0;  ///< For each case, after which it is `time-limit`.
  bool isTraced = false;      ///< Then a run that reaches its limit gives no attempt.
};

struct WatchedRun {
  Records report;  ///< See RehearsedRun.java.
  std::optional<Fault> fault;
};

/// The problem's own runner for an instrumented solution, with all its runs sent to one JVM; see
/// RehearsalServer.java. Nothing that it shows decides a grade.
class RehearsalJvm {
 public:
  /// Not if the course builds or starts Java in a way of its own.
  static bool suits(const Subject& subject);

  /// `instrumented` has a `source` record for each file. Throws CompileError.
  RehearsalJvm(const Subject& subject, const Records& instrumented, std::size_t places);
  ~RehearsalJvm();

  void run(const RunSettings& settings, std::span<const std::string_view> inputs,
           const Runner::Listener& listener);
  Attempt play(const RunSettings& settings, std::string_view input, const Scenario& scenario);
  WatchedRun watch(const RunSettings& settings, const Case& test);

  /// Has a solution built with these snippets, so that they need no build of their own.
  void expect(std::span<const std::string_view> inputs);

  /// Of any one case that ended, since this was last called.
  std::size_t takeMostSteps();
  /// Nominal, of the steps and of starting JVMs, since this was last called.
  std::chrono::microseconds takeCost();

 private:
  class Interceptor;

  const Subject& subject_;
  std::shared_ptr<Interceptor> interceptor_;
  std::unique_ptr<Runner> runner_;
  std::set<std::string, std::less<>> snippets_;
};

}  // namespace grader::explain_java
