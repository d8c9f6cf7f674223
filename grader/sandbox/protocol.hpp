#pragma once

#include <optional>

#include "grader/sandbox/request.hpp"

// What the grader and the supervisor inside a box say to each other over their socket.
namespace grader::sandbox {

// A request with no command puts its `files` in the files folder, in place of those of the last
// such request. The reply's `out` is the path of that folder.

struct Reply {
  Outcome outcome;
  bool leftTraces = false;  ///< That could not be wiped, so the box must not run again.
};

/// False if the other side has gone.
bool send(int socket, const Request& request);
bool send(int socket, const Reply& reply);

/// Nothing if the other side has gone.
std::optional<Request> receiveRequest(int socket);
std::optional<Reply> receiveReply(int socket);

}  // namespace grader::sandbox
