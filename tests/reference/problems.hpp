#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <gtest/gtest.h>

#include "grader/problems/inputs/described_reference.hpp"
#include "grader/problems/problem_file.hpp"
#include "reference/builtin.hpp"
#include "reference/words.hpp"
#include "tests/support/scratch.hpp"

namespace grader::reference {

/// A built-in reference, joined with the `inputs` of its `problem.yaml`.
struct Described {
  explicit Described(const std::string& id)
      : problem(loadProblem(test::inRepository("problems") / id, builtins())),
        rules(withDescribedInputs(problem, *problem.builtin)) {}

  Problem problem;
  std::unique_ptr<Reference> rules;
};

inline const Described& described(const std::string& id) {
  static std::map<std::string, Described> loaded;
  return loaded.try_emplace(id, id).first->second;
}

inline const Reference& rulesOf(const std::string& id) {
  return *described(id).rules;
}

inline Words problemIds() {
  Words ids;
  for (const auto& [id, rules] : builtins()) {
    ids.push_back(id);
  }
  return ids;
}

inline Words suiteInputs(const std::string& id, std::uint64_t seed = 1) {
  Words inputs;
  for (const InputGroup& group : rulesOf(id).generate(seed)) {
    append(inputs, group.inputs);
  }
  return inputs;
}

inline bool isRightAnswer(const Reference& rules, std::string_view input, std::string_view output) {
  return output == rules.answer(input) || rules.alsoAccepts(input, output);
}

/// The digits of a MasterMind call: the secret's, then the guess's.
inline std::string digitsOf(std::string call) {
  std::erase_if(call, [](char symbol) { return symbol < '0' || symbol > '9'; });
  return call;
}

/// Restates what a student may be marked on, apart from the code that decides it.
inline testing::AssertionResult isFair(const std::string& id, const std::string& input) {
  if (const auto why = rulesOf(id).whyInvalid(input)) {
    return testing::AssertionFailure() << id << ' ' << input << ": " << *why;
  }
  const bool isDealt = id == "sette-e-mezzo" || id == "black-jack" || id == "scopa";
  if ((isDealt && mostCopies(input) > 4) || (id == "black-jack" && countOf(input, '1') > 0)) {
    return testing::AssertionFailure() << id << ' ' << input << " is not from a real deck";
  }
  const std::size_t longest = id == "scopa" ? 12 : 41;
  if (id != "dice-421" && input.size() > longest) {
    return testing::AssertionFailure() << id << ' ' << input << " is too long for the step limit";
  }
  return testing::AssertionSuccess();
}

}  // namespace grader::reference
