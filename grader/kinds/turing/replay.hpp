#pragma once

#include <optional>
#include <string>

#include "grader/model/evidence.hpp"

namespace grader {

/// The run of a student's machine on a failed case, as the JSON that replay.js describes.
/// Of a long run it keeps the start and, if the machine halts, the end. There is none unless the
/// record holds the whole machine and input, and they give the recorded answer again.
std::optional<std::string> recordReplay(const SourceText& source, const FailedCase& failure,
                                        std::uint64_t stepLimit);

}  // namespace grader
