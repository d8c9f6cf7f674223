#pragma once

#include <vector>

#include "grader/serve/marking/yaml/layout.hpp"
#include "grader/serve/marking/yaml/value.hpp"

namespace grader::serve::marking {

/// What becomes of the children of a map or a list. It points into both values.
struct Plan {
  struct Child {
    std::vector<const Value*> addedBefore;
    const Value* was = nullptr;  ///< Null for `<<`.
    const Value* wanted = nullptr;
    bool stays = false;
  };

  std::vector<Child> children;
  std::vector<const Value*> addedLast;
};

Plan planForList(const Value& was, const Value& wanted);

/// What `<<` brings in comes last in `was`. If the `<<` has to go, that is written out.
Plan planForMap(const Span& span, const Value& was, const Value& wanted, bool keepsMerge);

}  // namespace grader::serve::marking
