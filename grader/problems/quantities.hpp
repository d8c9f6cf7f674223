#pragma once

#include "grader/base/yaml/yaml.hpp"
#include "grader/model/units.hpp"

namespace grader {

/// `500ms`, `1.5 s`.
Duration readDuration(const yaml::Node& node);

/// `64KiB`, `256 MB`.
Bytes readSize(const yaml::Node& node);

}  // namespace grader
