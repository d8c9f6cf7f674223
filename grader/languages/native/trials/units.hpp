#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "grader/languages/native/trials/objects.hpp"
#include "grader/languages/native/trials/setting.hpp"

namespace grader::native {

/// One source, compiled by itself.
struct Unit {
  Unit() = default;
  Unit(Build made, Toolchain& toolchain);

  Build build;
  std::optional<Object> object;  ///< If it compiles.
};

/// Compiles each of a solution's sources at most once, when it is asked for.
class Units {
 public:
  explicit Units(const Setting& setting);

  const Unit& operator[](const std::string& name);

  /// Of `provided/`, and then of the student's files that plainly belong together.
  const std::vector<std::string>& plain() const { return plain_; }
  const std::vector<std::string>& spare() const { return spare_; }

  /// Whether it does not compile, and no other file includes it.
  bool isBroken(const std::string& name);
  /// Throws CompileError.
  void refuseIfBroken(const std::string& name);

 private:
  Unit compile(const std::string& name, std::set<std::string> undefined) const;

  const Setting& setting_;
  std::vector<std::string> plain_;
  std::vector<std::string> spare_;
  std::map<std::string, Unit> compiled_;
};

}  // namespace grader::native
