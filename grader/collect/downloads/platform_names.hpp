#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "grader/collect/downloads/hand_in.hpp"

// How course platforms name what each student handed in.
namespace grader {

enum class Handed { Files, PastedText, TitledPastedText, Link };

struct PlatformName {
  Student student;
  std::string fileName;  ///< As the student had it; empty for a folder.
  Handed handed = Handed::Files;
};

/// `Mario Rossi_123_assignsubmission_file`, then perhaps `_` and a file's name.
std::optional<PlatformName> parseMoodleName(std::string_view name);

/// `rossimario[_LATE]_456_7890_MasterMind.java`, or `rossimario_456_text.html`.
std::optional<PlatformName> parseCanvasName(std::string_view name);

/// The student that a download would show for this name and number.
Student moodleStudent(std::string_view name, std::string_view number);
Student canvasStudent(std::string_view name, std::string_view number);

/// What Moodle calls everyone under blind marking.
bool isBlindName(std::string_view name);

/// What is left of a name in Moodle's downloads, where `R&D` is `Ramp;D` and `1/A` is `1A`. Both
/// spellings give the same.
std::string asMoodleSpells(std::string_view name);

/// The `123` of `moodle:123`.
std::string platformNumber(std::string_view platformId);

}  // namespace grader
