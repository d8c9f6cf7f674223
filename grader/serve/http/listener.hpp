#pragma once

#include <string>

#include "grader/exchange/web_address.hpp"
#include "grader/sandbox/descriptor.hpp"

namespace grader::serve {

/// A port that is ours. Connections wait there until a `Server` takes it.
struct Listener {
  sandbox::Descriptor socket;
  WebAddress address;  ///< By which a browser reaches it.
  bool isLoopback = false;
};

/// `where` is `ADDRESS:PORT`; port 0 takes a free one. Throws InputError.
Listener listenOn(const std::string& where);

}  // namespace grader::serve
