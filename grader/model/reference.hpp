#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grader/model/checks.hpp"
#include "grader/model/suite.hpp"

namespace grader {

/// A student's choices for one problem, such as {"format", "json-lists"}.
using Options = std::map<std::string, std::string>;

/// For each option, the values it takes. The first is the default.
using OptionChoices = std::map<std::string, std::vector<std::string>>;

/// Translates between a suite's way of writing things and the way a student declared.
/// `options` always holds a valid value for every entry of `choices()`.
class Notation {
 public:
  virtual ~Notation() = default;

  virtual OptionChoices choices() const = 0;

  /// An input or an answer of the suite, as the student's program reads or writes it.
  virtual std::string write(std::string_view text, const Options& options) const = 0;

  /// A program's output as the suite would write it; nothing if it is not in this notation.
  virtual std::optional<std::string> read(std::string_view output,
                                          const Options& options) const = 0;
};

struct InputGroup {
  std::string name;
  double weight = 1;
  std::vector<std::string> inputs;
};

/// The rules of one problem. Threads may share it, and it says the same on every machine.
///
/// Every input that it produces is *fair*: valid, and one that a student may be marked on.
class Reference {
 public:
  virtual ~Reference() = default;

  /// Why the rules do not allow `input`, as a clause for an error message; nothing if they do.
  virtual std::optional<std::string> whyInvalid(std::string_view input) const = 0;

  /// Is `input` valid, and may a student be marked on it?
  virtual bool isFair(std::string_view input) const { return !whyInvalid(input); }

  /// A right answer to a valid input.
  virtual std::string answer(std::string_view input) const = 0;

  /// `answer` for each, for a reference that is quicker at many than at one.
  virtual std::vector<std::string> answers(std::span<const std::string_view> inputs) const {
    std::vector<std::string> all;
    all.reserve(inputs.size());
    for (const auto input : inputs) {
      all.push_back(answer(input));
    }
    return all;
  }

  /// The nominal cost of `whyInvalid` and `answer` together, to bound searches with.
  virtual std::chrono::microseconds costOfAnswer() const { return std::chrono::microseconds(1); }

  /// The checker of a problem with several right answers: is `candidate` one of them?
  virtual bool alsoAccepts(std::string_view /*input*/, std::string_view /*candidate*/) const {
    return false;
  }

  /// Null unless students may choose how input and output are written.
  virtual const Notation* notation() const { return nullptr; }

  /// The generated part of the suite, easiest group first. The last group takes any fair input.
  virtual std::vector<InputGroup> generate(std::uint64_t /*seed*/) const { return {}; }

  /// The smallest fair inputs, shortest first: where the search for a counterexample looks.
  virtual std::vector<std::string> smallInputs() const { return {}; }

  /// Fair inputs one step simpler than `input`, boldest step first. Each is shorter, or as long
  /// and earlier in byte order, so that shrinking ends.
  virtual std::vector<std::string> simplerInputs(std::string_view /*input*/) const { return {}; }

  /// Up to `count` fair inputs of every size and shape. They may repeat.
  virtual std::vector<std::string> randomInputs(std::uint64_t /*seed*/,
                                                std::size_t /*count*/) const {
    return {};
  }
};

// A problem's own programs, as functions. They throw if the program fails, and threads may share
// them.

using Checker = std::function<Assessment(std::string_view input, std::string_view expected,
                                         std::string_view answer)>;

/// Says why an input is not valid, if it is not.
using Validator = std::function<std::optional<std::string>(std::string_view input)>;

/// All that a teacher's own solution does with each case, up to the first fault.
using ReferenceRun = std::function<std::vector<Attempt>(std::span<const Case* const> cases)>;

/// Any may be empty.
struct Judges {
  Validator validator;
  Checker checker;
  ReferenceRun runReference;
};

}  // namespace grader
