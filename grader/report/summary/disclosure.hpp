#pragma once

#include <optional>
#include <vector>

#include "grader/model/result.hpp"
#include "grader/report/wording/wording.hpp"

// What a student may be told. Reports for students take these from here alone.
namespace grader {

/// The counterexample or, if that is switched off, a failure of a visible group. May be null.
const FailedCase* failureForStudent(const Grade& grade, const Presentation& presentation);

/// Why nothing was run, unless that could quote the suite or the reference.
std::optional<Diagnostic> errorForStudent(const Grade& grade, const Wording& say);

/// If its reason quotes a case that is switched off, it keeps its line and gets a general one.
std::optional<Suspect> suspectForStudent(const Grade& grade, const Presentation& presentation);

/// Null unless repairs are shown. One that spells out part of a case that is switched off is not.
const Repair* repairForStudent(const Grade& grade, const Presentation& presentation);

/// Less those about troubles of ours or of the problem, which a student can do nothing about.
std::vector<Diagnostic> warningsForStudent(const std::vector<Diagnostic>& warnings,
                                           const Wording& say);

/// Translated, and less its last clause if that tells the teacher how to settle a score.
Diagnostic withoutTeachersAdvice(const Diagnostic& diagnostic, const Wording& say);

}  // namespace grader
