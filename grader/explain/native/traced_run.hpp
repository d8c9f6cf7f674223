#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "grader/explain/native/source_map.hpp"
#include "grader/languages/native/compiler_log.hpp"
#include "grader/run/counterexample.hpp"

namespace grader::native {

/// What a variable holds before it is given a value.
enum class Unset {
  Marked,  ///< A value that the tracer knows, and that is likely to change the result.
  Zero,    ///< As when it was graded.
};

constexpr std::uint64_t stepsOfLightRun = 2'000'000;
constexpr std::uint64_t stepsOfLongRun = 20'000'000;

struct Tracing {
  Unset unset = Unset::Zero;
  std::uint64_t steps = 0;  ///< Blocks of code, after which it is stopped.
  /// Whether the compiler is to follow values through branches and loops, to warn of unset ones.
  /// That moves code about, so it leaves loops hard to tell.
  bool followsValues = false;
};

/// What to try in another run. A traced build otherwise has zero where a plain one has chance.
struct Chance {
  std::uint8_t pastTheEnd = 0;  ///< Each byte that is read out of bounds.
  std::uint8_t leftover = 0;    ///< The value of `function` if it ends without `return`.
  AddressRange function;
  /// A call of `getline` that is to pass over what `>>` has left of a line.
  Address skipsRestOfLine = 0;
};

/// A failing case, run again in a build with the tracer.
struct TracedRun {
  Judgement judgement;
  Trace trace;
  SourceMap map;
  CompilerLog log;
  /// Runs the same build again, to see whether the answer depends on chance.
  std::function<Judgement(const Chance&)> again;

  bool wasStopped() const { return trace.find("limit") != nullptr; }
  bool failsAs(const Failure& graded) const {
    return judgement.verdict == graded.judgement.verdict &&
           judgement.answer == graded.judgement.answer;
  }
  /// Then the graded answer came from something that is left to chance.
  bool differsFrom(const Failure& graded) const { return !failsAs(graded) && !wasStopped(); }
};

/// Nothing if the solution cannot be built that way, as with a compiler that is not GCC.
std::optional<TracedRun> runTraced(const Subject& subject, const Case& test,
                                   const Tracing& tracing);

}  // namespace grader::native
