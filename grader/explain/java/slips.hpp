#pragma once

#include <optional>

#include "grader/explain/subject.hpp"
#include "grader/model/explanation.hpp"
#include "grader/run/counterexample.hpp"

namespace grader::explain_java {

/// A well-known slip that javac lets through, such as `==` between texts, if the case passes once
/// that is mended.
std::optional<Suspect> slipBehind(const Subject& subject, const Failure& failure);

/// A literal that is misspelt in an answer that it did not print itself, as in `toString`, if the
/// case and a sample of the others pass once that is mended.
std::optional<Suspect> misspeltLiteralIn(const Subject& subject, const Failure& failure);

}  // namespace grader::explain_java
