#pragma once

#include <optional>
#include <string>

#include "grader/explain/subject.hpp"
#include "grader/languages/native/compiler_log.hpp"
#include "grader/model/explanation.hpp"

namespace grader::native {

/// The student's function that was meant to be `name`, but is spelt or typed otherwise.
/// `signature` is what was expected, if that is known.
std::optional<Suspect> meantToBe(const Subject& subject, const std::string& name,
                                 const std::string& signature = "");

/// For a function that the linker misses: what was meant to be it, or else its declaration.
std::optional<Suspect> whyUndefined(const Subject& subject, const std::string& symbol);

/// For a function that the linker finds in two units: its definition, if that is in a header.
std::optional<Suspect> whyDefinedTwice(const Subject& subject, const std::string& name);

/// For a method that the teacher's code may not call, being private or not `const`: its declaration
/// if the log has that, or else its definition. `code` is the teacher's.
std::optional<Suspect> whyClosed(const Subject& subject, const std::string& error,
                                 const CompilerLog& log, const std::string& code = "");

/// For a case that could not be built with the solution.
std::optional<Suspect> whyAbsent(const Subject& subject, const Case& test, const Fault& fault);

/// The function that an error in the teacher's code is about; empty if it is about none.
std::string functionMissedBy(const std::string& error);

}  // namespace grader::native
