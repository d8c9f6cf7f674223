#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grader/base/text/diagnostic.hpp"
#include "grader/base/text/message.hpp"
#include "grader/model/units.hpp"
#include "grader/model/verdict.hpp"

namespace grader {

/// One thing that must come out right, such as `stdout` or `exit code`.
struct Check {
  std::string name;
  std::string expected;
  Verdict otherwise = Verdict::WrongAnswer;
  std::string_view complaint;  ///< A literal to explain a failure with; `{}` is what was seen.
};

/// What a run showed for the check of this name.
struct Output {
  std::string_view name;
  std::string text;
};

struct Fault {
  Verdict verdict;
  Message cause;
  std::string log;
  /// What such a fault costs the teacher. Nominal, so that decisions based on it are repeatable.
  Duration cost{0};
  Place place;  ///< In the solution, if it is known.
};

/// What a solution did with one input. Whether it is right is not the runner's business.
struct Attempt {
  std::vector<Output> outputs;
  std::optional<Fault> fault;
  std::uint64_t steps = 0;
  std::string log;  ///< Shown if a check fails that has a complaint.
};

struct Assessment {
  bool accepted = false;
  std::string comment;
};

struct Judgement {
  Verdict verdict = Verdict::NotGraded;
  std::string answer;
  std::optional<Fault> fault;
  std::uint64_t steps = 0;
  std::string comment;  ///< The checker's.

  bool passed() const { return verdict == Verdict::Accepted; }
  Duration cost() const { return fault ? fault->cost : Duration(0); }
};

/// Passes only if each check has its output and holds; `assess` decides the last, which is the
/// answer. An output that is lacking with no fault to explain it is a fault of ours, and throws.
Judgement judge(std::span<const Check> checks, Attempt& attempt,
                const std::function<Assessment(std::string_view answer)>& assess);

}  // namespace grader
