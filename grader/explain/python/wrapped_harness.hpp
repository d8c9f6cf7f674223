#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

#include "grader/explain/subject.hpp"

namespace grader::explain_python {

/// Starts inside/around_harness.py where the problem's runner would start its harness, so that it
/// finds the same files, input and arguments. The solution is built once, when first needed.
class WrappedHarness {
 public:
  explicit WrappedHarness(const Subject& subject);
  ~WrappedHarness();

  /// Whether it reads a case from stdin, and is not called in some other way.
  bool startsAsProgram();

  /// The notes of inside/watched_run.py. Nothing if Python is started in some way of the course's.
  std::optional<std::string> watch(const Case& test, std::size_t stepLimit);

  struct Batch {
    std::vector<nlohmann::json> results;  ///< Of inside/rehearsal_batch.py; perhaps too few.
    std::vector<Attempt> calls;           ///< For each of those, in a function problem.
    Duration timeLost{0};                 ///< In a wait that no count of steps could end.
  };
  /// A run is the fields of a change, and its step limit. Each has the input in the same place.
  Batch rehearse(nlohmann::json runs, std::span<const std::string_view> inputs);

 private:
  class Interceptor;

  Runner& runner();

  const Subject& subject_;
  Problem problem_;
  std::shared_ptr<Interceptor> interceptor_;
  std::unique_ptr<Runner> runner_;
};

}  // namespace grader::explain_python
