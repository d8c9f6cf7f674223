#pragma once

#include "grader/sandbox/request.hpp"

namespace grader::sandbox {

/// Sees every run of a box, whatever kind of runner asks for it. It is how a failure is looked
/// into, or feedback hurried, so nothing that it is attached to decides a grade.
class Probe {
 public:
  virtual ~Probe() = default;

  /// Whether somebody is waiting who wants no more after the first time-out.
  virtual bool isHurried() const { return false; }

  virtual void before(Request& /*request*/) {}
  /// Must leave `outcome` as the runner expects it, such as without files that `before` asked for.
  virtual void after(Outcome& /*outcome*/) {}
};

}  // namespace grader::sandbox
