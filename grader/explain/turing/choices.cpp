#include "grader/explain/turing/choices.hpp"

#include <algorithm>
#include <utility>

namespace grader::explain_turing {

void Choices::begin(std::size_t caseNumber, bool mayChoose) {
  used_.reset();
  caseNumber_ = caseNumber;
  mayChoose_ = mayChoose;
  isUndecided_ = false;
}

std::optional<Value> Choices::chosen(Key key) const {
  const auto found = std::ranges::find(made_, key, &Choice::key);
  return found != made_.end() ? std::optional(found->options[found->tried]) : std::nullopt;
}

bool Choices::isTaken(FieldName field, Value value) {
  const auto found = std::ranges::find_if(made_, [&](const Choice& choice) {
    return choice.key.field == field && choice.options[choice.tried] == value;
  });
  return found != made_.end() && use(found->key);
}

std::optional<Value> Choices::use(Key key) {
  for (std::size_t depth = 0; depth < made_.size(); ++depth) {
    if (const auto& choice = made_[depth]; choice.key == key) {
      used_[depth] = true;
      return choice.options[choice.tried];
    }
  }
  return std::nullopt;
}

Value Choices::choose(Key key, Values options) {
  made_.push_back({key, std::move(options), 0, caseNumber_, used_});
  used_[made_.size() - 1] = true;
  return made_.back().options.at(0);
}

std::optional<std::size_t> Choices::goBack() {
  for (auto blamed = used_; !made_.empty(); made_.pop_back()) {
    const auto depth = made_.size() - 1;
    if (!blamed[depth]) {
      continue;
    }
    auto& latest = made_.back();
    latest.conflicts |= blamed.reset(depth);
    if (++latest.tried < latest.options.size()) {
      return latest.caseNumber;
    }
    blamed = latest.conflicts;
  }
  return std::nullopt;
}

}  // namespace grader::explain_turing
