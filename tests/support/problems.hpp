#pragma once

#include <string>

#include "grader/base/yaml/yaml.hpp"
#include "grader/kinds/table.hpp"

namespace grader::test {

/// `keys` are those of `problem.yaml` that are the kind's own.
inline Problem problemOfKind(std::string_view name, const std::string& keys = "") {
  const auto kind = kindNamed(name);
  Problem problem{.kind = kind};
  kind->readKeys(yaml::parse(keys, "problem.yaml").root, problem);
  return problem;
}

}  // namespace grader::test
