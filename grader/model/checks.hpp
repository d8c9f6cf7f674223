#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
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

class Pattern;

enum class Match {
  Compared,  ///< As the problem's `compare` says.
  Equal,
  Contains,
  Pattern,
};

constexpr auto namesOf(Match /*tag*/) {
  return std::to_array<std::string_view>({"compared", "equal", "contains", "pattern"});
}

/// One thing that must come out right, such as `stdout` or `exit code`.
struct Check {
  std::string name;
  std::string expected;
  Verdict otherwise = Verdict::WrongAnswer;
  std::string_view complaint;  ///< A literal to explain a failure with; `{}` is what was seen.
  Match match = Match::Compared;
  bool asksReference = false;              ///< If there is one, it says what is expected.
  std::shared_ptr<const Pattern> pattern;  ///< `expected`, compiled.
};

// The names of checks that several kinds have, or that reports word for themselves.
constexpr const char* stdoutCheck = "stdout";
constexpr const char* stderrCheck = "stderr";
constexpr const char* exitCodeCheck = "exit code";
constexpr const char* thrownCheck = "thrown";
constexpr const char* testCheck = "test";
constexpr const char* fileCheckPrefix = "file ";
constexpr const char* replyCheckPrefix = "reply ";  ///< Then how many times something was sent.

struct Fault {
  Verdict verdict;
  Message cause;
  std::string log;
  /// What such a fault costs the teacher. Nominal, so that decisions based on it are repeatable.
  Duration cost{0};
  Place place;  ///< In the solution, if it is known.
};

/// What a run showed for the check of this name.
struct Output {
  std::string name;
  std::string text;
  std::vector<std::string> synonyms;  ///< What else it equals, as an exception does its ancestors.
  std::optional<Fault> ifUnexpected;  ///< In place of the check's own verdict and complaint.
  bool exists = true;
};

/// What a solution did with one input. Whether it is right is not the runner's business.
struct Attempt {
  std::vector<Output> outputs;
  std::optional<Fault> fault;
  std::uint64_t steps = 0;
  std::string log;       ///< Shown if a check fails that has a complaint.
  std::string expected;  ///< What a test's own assertion wanted.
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
  std::string comment;    ///< The checker's.
  std::size_t check = 0;  ///< The index of the one that `answer` is for.
  std::string expected;   ///< The attempt's.

  bool passed() const { return verdict == Verdict::Accepted; }
  Duration cost() const { return fault ? fault->cost : Duration(0); }
};

/// The one that a failure shows unless another text is wrong: the last that is about a text.
std::size_t answerIndex(std::span<const Check> checks);

/// Decides a check that is not `Match::Equal`.
using Assessor = std::function<Assessment(const Check& check, std::string_view text)>;

/// Passes only if each check has its output and holds. An output that is lacking with no fault to
/// explain it is a fault of ours, and throws.
Judgement judge(std::span<const Check> checks, Attempt& attempt, const Assessor& assess);

}  // namespace grader
