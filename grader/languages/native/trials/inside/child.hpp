#pragma once

#include <functional>
#include <string>
#include <vector>

namespace grader::native {

/// How a child ended, and what it wrote to the descriptor that was listened to.
struct ChildReply {
  int status = 0;
  std::string text;
};

/// `input` must fit in a pipe. `prepare` runs in the child, just before the command.
ChildReply runChild(
    std::vector<std::string> command, const std::string& input, int listenedTo,
    const std::function<void()>& prepare = [] {});

}  // namespace grader::native
