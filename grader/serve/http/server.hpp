#pragma once

#include <functional>

#include "grader/serve/http/listener.hpp"
#include "grader/serve/http/request.hpp"

struct MHD_Daemon;

namespace grader::serve {

/// Called on a thread for each request, so it may wait for the disk or the sandbox.
using Handler = std::function<Response(const Request&)>;

/// Answers for as long as it lives. This is the only user of libmicrohttpd.
class Server {
 public:
  Server(Listener listener, Handler handler);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

 private:
  Listener listener_;
  Handler handler_;
  MHD_Daemon* daemon_;
};

}  // namespace grader::serve
