#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace grader {

/// A Moodle that may be sent a secret: over HTTPS, or on this machine.
class MoodleSite {
 public:
  /// From its address, or that of one of its usual pages. Throws InputError.
  explicit MoodleSite(std::string_view address);

  /// Such as `https://example.org/moodle`, however it was spelled.
  const std::string& root() const { return root_; }

  bool isOnThisMachine() const { return isOnThisMachine_; }

  /// The usual spelling of `address`, or nothing if it lies outside the site.
  std::optional<std::string> own(const std::string& address) const;

 private:
  std::string root_;
  bool isOnThisMachine_ = false;
};

struct AssignmentAddress {
  MoodleSite site;
  std::int64_t number = 0;  ///< Moodle's "course module id".

  /// From any page of the assignment. Throws InputError.
  static AssignmentAddress parse(std::string_view address);

  std::string text() const;
};

}  // namespace grader
