#pragma once

#include <sys/types.h>

#include <filesystem>
#include <ostream>
#include <string>
#include <vector>

#include "tests/support/scratch.hpp"

namespace grader::test {

struct Finished {
  int code = 0;  ///< 128 and the signal, if one ended it.
  std::string out;
  std::string err;
};

std::ostream& operator<<(std::ostream& stream, const Finished& finished);

/// A command that has been started in `folder`, with no input. It is killed if not waited for.
class Running {
 public:
  Running(std::vector<std::string> command, const std::filesystem::path& folder);
  Running(const Running&) = delete;
  Running& operator=(const Running&) = delete;
  ~Running();

  pid_t pid() const { return pid_; }
  /// What it has printed so far.
  std::string output() const { return streams_.read("out"); }
  std::string errors() const { return streams_.read("err"); }
  Finished wait();

 private:
  Scratch streams_;
  pid_t pid_ = 0;
};

Finished run(std::vector<std::string> command, const std::filesystem::path& folder);

/// False where user namespaces are refused, as in Docker or a chroot.
bool namespacesAreOffered();

/// The built executable.
std::string graderPath();

/// Without a `problems` in `folder`, the grader uses the twelve.
Finished runGrader(std::vector<std::string> arguments, const Scratch& folder);

}  // namespace grader::test
