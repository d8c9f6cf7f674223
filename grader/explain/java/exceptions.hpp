#pragma once

#include <optional>
#include <string_view>

#include "grader/explain/subject.hpp"
#include "grader/model/explanation.hpp"

namespace grader::explain_java {

/// The student's own frame of the exception that the fault reports, if it reports one.
std::optional<Suspect> throwerOf(const Subject& subject, const Fault& fault);

/// The student's file that a frame names, which has no folders. Null if it might be another's.
const SourceFile* fileOfFrame(const Subject& subject, std::string_view name);

/// Where a test that expects one exception was given another.
std::optional<Suspect> otherExceptionIn(const Fault& fault);

}  // namespace grader::explain_java
