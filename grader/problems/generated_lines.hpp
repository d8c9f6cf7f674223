#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "grader/kinds/kind.hpp"
#include "grader/model/suite.hpp"

// `generated.yaml` is YAML, but of so fixed a layout that it can be read back line by line, twenty
// times faster than a YAML parser would.
namespace grader {

std::string suiteText(const Suite& suite);

/// Nothing unless `text` is, byte for byte, what `suiteText` writes for a suite without escapes.
std::optional<Suite> readOwnSuiteText(std::string_view text, const std::string& fileName,
                                      const Kind& kind);

}  // namespace grader
