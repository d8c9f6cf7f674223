#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "grader/base/text/diagnostic.hpp"

namespace grader::test {

/// `file:line:column: cause` of the InputError that `read` throws, or "accepted".
template <typename Read>
std::string refusal(const Read& read) {
  try {
    read();
    return "accepted";
  } catch (const InputError& error) {
    auto place = error.diagnostic().place;
    place.file = std::filesystem::path(place.file).filename();
    place.sourceLine.clear();
    return describe({error.diagnostic().message, place});
  }
}

/// Texts, each with what should come of it.
using Examples = std::vector<std::pair<std::string, std::string>>;

}  // namespace grader::test
