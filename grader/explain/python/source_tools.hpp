#pragma once

#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "grader/explain/subject.hpp"

namespace grader::explain_python {

enum class Tool {
  Examine,        ///< quick/examine.py
  Propose,        ///< edits/propose.py
  AroundHarness,  ///< inside/around_harness.py
};

/// What follows the interpreter in a command that starts the tool, which needs no file.
const std::vector<std::string>& wordsThatStart(Tool tool);

/// By their names.
nlohmann::json textsOf(const Solution& solution);

/// Safe for any bytes.
std::string asText(const nlohmann::json& value);

/// Puts a question about the solution's source to a tool that reads it. It is told the `files`, and
/// what shows the names that the problem asks for.
nlohmann::json ask(Tool tool, const Subject& subject, nlohmann::json request);

}  // namespace grader::explain_python
