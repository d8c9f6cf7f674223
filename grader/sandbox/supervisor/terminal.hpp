#pragma once

#include <sys/stat.h>
#include <termios.h>

#include <string>
#include <string_view>

#include "grader/sandbox/descriptor.hpp"

namespace grader::sandbox {

/// The box's one terminal, which the grader has opened: a box cannot make one.
class Terminal {
 public:
  Terminal(Descriptor master, Descriptor slave);

  /// Forgets what the last command did not read, and opens the terminal anew for the next.
  Descriptor openForProgram() const;

  /// Where what it prints can be read, without blocking.
  const Descriptor& screen() const { return master_; }

  /// A path that leads to the programs' end.
  std::string path() const { return "/proc/self/fd/" + std::to_string(slave_.get()); }
  bool isAt(const std::string& file) const;

  void type(std::string_view keys) const;
  bool holdsUnreadInput() const;

  /// Whether a command has changed the mode or the times of its file.
  bool wasTouched() const;

 private:
  Descriptor master_;
  Descriptor slave_;
  struct stat status_{};
  termios mode_{};
};

}  // namespace grader::sandbox
