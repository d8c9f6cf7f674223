#include "grader/serve/http/listener.hpp"

#include <netdb.h>
#include <sys/socket.h>

#include <array>
#include <cstdint>
#include <memory>

#include "grader/base/system/file.hpp"
#include "grader/base/text/diagnostic.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/serve/http/origin.hpp"

namespace grader::serve {
namespace {

using Addresses = std::unique_ptr<addrinfo, decltype(&freeaddrinfo)>;

[[noreturn]] void cannotListen(const std::string& where, const std::string& cause) {
  throw InputError(Message("cannot listen on {}: {}; give another --listen", where, cause));
}

Addresses resolved(const std::string& where) {
  const auto colon = where.rfind(':');
  const auto port = where.substr(colon + 1);
  if (!parseNumber<std::uint16_t>(port)) {
    throw InputError(Message("--listen {}: expected ADDRESS:PORT, such as 0.0.0.0:8080", where));
  }
  const auto host = colon == std::string::npos
                        ? ""
                        : replaced(replaced(where.substr(0, colon), "[", ""), "]", "");
  const addrinfo wanted{.ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  const int error =
      getaddrinfo(host.empty() ? "127.0.0.1" : host.c_str(), port.c_str(), &wanted, &found);
  if (error != 0) {
    cannotListen(where, gai_strerror(error));
  }
  return {found, freeaddrinfo};
}

WebAddress boundAddress(int socket) {
  sockaddr_storage storage{};
  auto* address = reinterpret_cast<sockaddr*>(&storage);
  socklen_t size = sizeof storage;
  getsockname(socket, address, &size);
  std::array<char, NI_MAXHOST> host{};
  std::array<char, NI_MAXSERV> port{};
  getnameinfo(address, size, host.data(), host.size(), port.data(), port.size(),
              NI_NUMERICHOST | NI_NUMERICSERV);
  const std::string number = host.data();
  return {"http", storage.ss_family == AF_INET6 ? "[" + number + "]" : number, port.data(), "/"};
}

}  // namespace

Listener listenOn(const std::string& where) {
  const auto first = resolved(where);
  Listener listener{
      sandbox::Descriptor(socket(first->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0))};
  const int descriptor = listener.socket.get();
  if (descriptor < 0) {
    cannotListen(where, lastSystemError().message());
  }
  // A server that is started again must get its port back at once, or the links would break.
  const int on = 1;
  setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  if (bind(descriptor, first->ai_addr, first->ai_addrlen) != 0 ||
      listen(descriptor, SOMAXCONN) != 0) {
    cannotListen(where, lastSystemError().message());
  }
  listener.address = boundAddress(descriptor);
  listener.isLoopback = listener.address.isLoopback();
  auto& host = listener.address.host;
  if (host == "0.0.0.0" || host == "[::]") {
    host = machineName();
  }
  return listener;
}

}  // namespace grader::serve
