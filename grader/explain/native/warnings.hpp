#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grader/explain/native/traced_run.hpp"
#include "grader/model/explanation.hpp"

namespace grader::native {

// The compiler's warnings that tell of a mistake rather than of a style, on lines that ran.

std::vector<std::string> tellingWarningFlags(bool isC);

/// Such as a format that does not fit its value, or `=` for `==`.
struct WarnedSlip {
  enum class Harm {
    Always,
    ToItsOutput,  ///< If the line prints, only to what it prints.
    ToMemory,     ///< Only if a fault of memory follows from the line.
  };

  Suspect suspect;
  Harm harm = Harm::Always;
  Place warnedAt;  ///< The suspect's line, or a call that the suspect's declaration does not fit.
  std::string leadsTo;  ///< A kind of event that it explains on any line.
};

WarnedSlip slipAt(const Remark& warning, Message why,
                  WarnedSlip::Harm harm = WarnedSlip::Harm::Always, std::string leadsTo = "");

/// In the order of the source.
std::vector<WarnedSlip> slipsIn(const Subject& subject, const TracedRun& run);

std::vector<Suspect> unsetVariablesIn(const TracedRun& run);

/// A function that can end without a value, if another value in its place changes the answer.
std::optional<Suspect> missingReturnIn(const TracedRun& run);

}  // namespace grader::native
