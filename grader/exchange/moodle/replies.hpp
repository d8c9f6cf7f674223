#pragma once

#include <cstdint>
#include <string>

#include <nlohmann/json_fwd.hpp>

#include "grader/exchange/moodle/assignment.hpp"

// The parts that several of Moodle's replies share. Moodle leaves out what is empty or hidden, so
// what is absent or null is read as nothing.
namespace grader::moodle {

const nlohmann::json& partAt(const nlohmann::json& object, const char* key);
std::string textAt(const nlohmann::json& object, const char* key);

/// Moodle gives some numbers as text, and flags as either numbers or booleans.
double numberAt(const nlohmann::json& object, const char* key);
std::int64_t wholeAt(const nlohmann::json& object, const char* key);
bool flagAt(const nlohmann::json& object, const char* key);

/// The name of a group or an assignment, which comes as HTML.
std::string titleAt(const nlohmann::json& object, const char* key);

MoodleWork workIn(const nlohmann::json& submission);
MoodleGrade gradeIn(const nlohmann::json& grade);
MoodleFeedback feedbackIn(const nlohmann::json& feedback);

}  // namespace grader::moodle
