#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// The part of a link that nobody can guess.
namespace grader::serve {

/// 128 random bits, in hexadecimal.
std::string newSecret();

/// The one in `file`, which is made, for its owner alone, if it is not there.
std::string keptSecret(const std::filesystem::path& file);

/// Takes as long however near the guess is.
bool isSecret(std::string_view guess, std::string_view secret);

}  // namespace grader::serve
