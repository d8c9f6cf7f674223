#pragma once

#include <filesystem>
#include <string>

#include "grader/exchange/moodle/address.hpp"

// The teacher's token for each site. These throw InputError.
namespace grader {

/// What `MOODLE_TOKEN` holds, if anything.
std::string tokenInEnvironment();

/// That of the environment, unless it is known to be another site's; or else the one kept.
std::string tokenFor(const MoodleSite& site);

/// Returns the file, which nobody else can read at any moment.
std::filesystem::path keepToken(const MoodleSite& site, const std::string& token);

}  // namespace grader
