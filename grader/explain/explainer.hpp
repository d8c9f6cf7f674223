#pragma once

#include "grader/run/tester.hpp"

namespace grader {

class Toolchain;

/// Points at a line with each language's own tools, and looks for a repair if asked to go deep.
class FailureExplainer : public Explainer {
 public:
  FailureExplainer(Depth depth, const RunnerFactory& runners, Toolchain& toolchain)
      : depth_(depth), runners_(runners), toolchain_(toolchain) {}

  Depth depth() const override { return depth_; }
  void explain(const CheckedSuite& suite, const Solution& solution, const Failure* failure,
               Evidence& evidence) const override;

 private:
  Depth depth_;
  const RunnerFactory& runners_;
  Toolchain& toolchain_;
};

}  // namespace grader
