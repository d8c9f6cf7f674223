#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "grader/base/system/file.hpp"

namespace grader::test {

/// A path within the checkout, such as `problems/dadi`.
std::filesystem::path inRepository(const std::filesystem::path& relative);

/// A temporary folder that goes with the test.
class Scratch : public TemporaryFolder {
 public:
  std::string operator/(const std::string& name) const { return path() / name; }

  /// These make the folders on the way, and return the full path.
  std::string write(const std::string& name, std::string_view bytes) const;
  std::string copy(const std::filesystem::path& from, const std::string& name) const;

  std::string read(const std::string& name) const;
};

}  // namespace grader::test
