#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/command.hpp"

// Reading what a command left behind.
namespace grader::test {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

MATCHER_P(exitsWith, code, "") {  // NOLINT: the macro's own names.
  return arg.code == code;
}

/// The files at any depth, sorted.
inline std::vector<std::string> filesUnder(const std::filesystem::path& folder) {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (!entry.is_directory()) {
      names.push_back(entry.path().lexically_relative(folder));
    }
  }
  std::ranges::sort(names);
  return names;
}

inline nlohmann::json jsonIn(const Scratch& scratch, const std::string& name) {
  return nlohmann::json::parse(scratch.read(name));
}

}  // namespace grader::test
