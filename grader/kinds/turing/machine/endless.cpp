// How this works: keep a snapshot, taken anew whenever the step count doubles, and the stretch of
// tape visited since. Suppose the machine is back in the snapshot's state, `drift` cells away.
// What it did in between depended on that stretch alone. If the stretch now reads the same when
// moved by `drift`, and so does all the tape ahead of it, then it must do the same again, for ever.

#include "grader/kinds/turing/machine/endless.hpp"

#include <algorithm>

namespace grader::turing {
namespace {

/// Comparing tapes is the costly part; this many cells a step keeps the search linear.
constexpr std::uint64_t comparisonsPerStep = 64;

class Snapshot {
 public:
  explicit Snapshot(const Simulator& run)
      : then_(run), written_(run.extent()), leftmost_(run.head()), rightmost_(run.head()) {}

  std::optional<Loop> loopTo(const Simulator& now) {
    leftmost_ = std::min(leftmost_, now.head());
    rightmost_ = std::max(rightmost_, now.head());
    budget_ += comparisonsPerStep;
    const auto drift = now.head() - then_.head();
    if (now.cell() != then_.cell() || !readsTheSame(now, drift)) {
      return std::nullopt;
    }
    return Loop{now.steps() - then_.steps(), drift, now.cell(), then_.steps()};
  }

 private:
  bool readsTheSame(const Simulator& now, Position drift) {
    // Past these bounds, in the direction of the drift, both tapes are blank.
    const auto first = drift < 0 ? std::min(leftmost_, written_.first) : leftmost_;
    const auto last = drift > 0 ? std::max(rightmost_, written_.end) : rightmost_;
    for (auto position = first; position <= last; ++position) {
      if (budget_ == 0 || then_.symbolAt(position) != now.symbolAt(position + drift)) {
        return false;
      }
      --budget_;
    }
    return true;
  }

  Simulator then_;
  Extent written_;
  Position leftmost_;
  Position rightmost_;
  std::uint64_t budget_ = 0;
};

}  // namespace

std::optional<Loop> proveEndless(const Machine& machine, std::string_view input,
                                 std::uint64_t stepLimit) {
  Simulator run(machine);
  run.start(input);
  while (run.steps() < stepLimit) {
    Snapshot snapshot(run);
    const auto nextSnapshot = std::min(2 * run.steps() + 1, stepLimit);
    while (run.steps() < nextSnapshot) {
      if (run.runUntil(run.steps() + 1)) {
        return std::nullopt;
      }
      if (const auto loop = snapshot.loopTo(run)) {
        return loop;
      }
    }
  }
  return std::nullopt;
}

}  // namespace grader::turing
