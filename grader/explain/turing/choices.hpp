#pragma once

#include <bitset>
#include <cstddef>
#include <optional>
#include <vector>

#include "grader/explain/turing/rule_table.hpp"

namespace grader::explain_turing {

/// The unknown parts of a rule, each chosen when a run first needs it. After a failed run, it goes
/// back to the latest choice which that run depended on (conflict-directed backjumping).
class Choices {
 public:
  /// What is chosen, and for which state, symbol or member.
  struct Key {
    FieldName field = WrittenRule::State;
    std::size_t subject = 0;

    bool operator==(const Key&) const = default;
  };

  /// Before each run of a case.
  void begin(std::size_t caseNumber, bool mayChoose);

  /// `options` gives at least one value, the likeliest first. If the choice is still open and may
  /// not be made, the run is undecided and the value is 0.
  template <typename Options>
  Value pick(Key key, const Options& options) {
    if (const auto known = use(key)) {
      return *known;
    }
    isUndecided_ = !mayChoose_ || made_.size() == mostChoices;
    return isUndecided_ ? 0 : choose(key, options());
  }

  std::optional<Value> chosen(Key key) const;
  /// Whether a choice for that field has this value. The run then depends on that choice.
  bool isTaken(FieldName field, Value value);
  bool isUndecided() const { return isUndecided_; }

  /// The run failed. Returns the case for which the changed choice was first made, or nothing if
  /// every way has been tried.
  std::optional<std::size_t> goBack();

 private:
  static constexpr std::size_t mostChoices = 128;
  using Set = std::bitset<mostChoices>;

  struct Choice {
    Key key;
    Values options;
    std::size_t tried = 0;
    std::size_t caseNumber = 0;
    Set conflicts;  ///< The earlier choices that its failed options depended on.
  };

  std::optional<Value> use(Key key);
  Value choose(Key key, Values options);

  std::vector<Choice> made_;
  Set used_;
  std::size_t caseNumber_ = 0;
  bool mayChoose_ = false;
  bool isUndecided_ = false;
};

}  // namespace grader::explain_turing
