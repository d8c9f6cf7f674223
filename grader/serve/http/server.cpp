#include "grader/serve/http/server.hpp"

#include <microhttpd.h>
#include <netdb.h>

#include <array>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <utility>

#include "grader/base/text/strings.hpp"

namespace grader::serve {
namespace {

// Together they stay under the 1,024 files that a process may usually have open.
constexpr unsigned maxConnections = 800;
constexpr unsigned maxConnectionsOfOneAddress = 600;
constexpr unsigned maxSilentSeconds = 20;
/// A browser shows the refusal only if what it sends is read to the end.
constexpr std::size_t maxDiscardedBytes = 256U << 20U;
constexpr std::size_t formBufferBytes = 32U << 10U;

std::string clientOf(MHD_Connection* connection) {
  const auto* address =
      MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
  std::array<char, NI_MAXHOST> host{};
  getnameinfo(address, address->sa_family == AF_INET6 ? sizeof(sockaddr_in6) : sizeof(sockaddr_in),
              host.data(), host.size(), nullptr, 0, NI_NUMERICHOST);
  return host.data();
}

/// A request that is still arriving.
class Arrival {
 public:
  Arrival(MHD_Connection* connection, std::string_view path, std::string_view method) {
    request_.isPost = method == "POST";
    request_.path = path.substr(path.starts_with('/') ? 1 : 0);
    MHD_get_connection_values(connection, MHD_HEADER_KIND, addValue, &request_.headers);
    MHD_get_connection_values(connection, MHD_GET_ARGUMENT_KIND, addValue, &request_.query);
    request_.client = clientOf(connection);
    if (request_.isPost) {
      form_.reset(MHD_create_post_processor(connection, formBufferBytes, addToForm, this));
    }
  }

  /// Whether there is no point in reading its body.
  bool refuseAtOnce() {
    const auto announced = parseNumber<std::size_t>(request_.header("content-length")).value_or(0);
    request_.isTooLarge = announced > maxRequestBytes;
    return request_.isTooLarge &&
           (announced > maxDiscardedBytes || request_.headers.contains("expect"));
  }

  /// False once it is past all patience.
  bool add(std::string_view bytes) {
    received_ += bytes.size();
    request_.isTooLarge = request_.isTooLarge || received_ > maxRequestBytes;
    if (request_.isTooLarge) {
      return received_ <= maxDiscardedBytes;
    }
    if (!form_) {
      request_.body += bytes;
    } else if (MHD_post_process(form_.get(), bytes.data(), bytes.size()) != MHD_YES) {
      isBroken_ = true;
    }
    return true;
  }

  Response answer(const Handler& handler) {
    // A form that stops short must not be confirmed as if it were whole.
    isBroken_ = (form_ && MHD_destroy_post_processor(form_.release()) != MHD_YES) || isBroken_;
    request_.isCutShort = isBroken_ && !request_.isTooLarge;
    if (request_.isTooLarge || request_.isCutShort) {
      request_.fields.clear();
      request_.uploads.clear();
      request_.body.clear();
    }
    std::erase_if(request_.uploads,
                  [](const Upload& upload) { return upload.name.empty() && upload.bytes.empty(); });
    return handler(request_);
  }

 private:
  static MHD_Result addValue(void* values, MHD_ValueKind kind, const char* name,
                             const char* value) {
    static_cast<std::map<std::string, std::string>*>(values)->emplace(
        kind == MHD_HEADER_KIND ? asciiLowerCased(name) : name, value != nullptr ? value : "");
    return MHD_YES;
  }

  static MHD_Result addToForm(void* self, MHD_ValueKind /*kind*/, const char* name,
                              const char* fileName, const char* /*type*/, const char* /*encoding*/,
                              const char* bytes, std::uint64_t offset, std::size_t size) {
    if (name == nullptr) {
      return MHD_NO;
    }
    auto& request = static_cast<Arrival*>(self)->request_;
    auto& uploads = request.uploads;
    if (fileName != nullptr &&
        (uploads.empty() || (offset == 0 && !isBegun(uploads.back(), name, fileName)))) {
      uploads.push_back({name, fileName});
    }
    auto& value = fileName != nullptr ? uploads.back().bytes : request.fields[name];
    value.resize(offset);
    value.append(bytes, size);
    return MHD_YES;
  }

  /// The library may announce a part before it has any of its bytes.
  static bool isBegun(const Upload& upload, const char* field, const char* fileName) {
    return upload.bytes.empty() && upload.field == field && upload.name == fileName;
  }

  Request request_;
  std::unique_ptr<MHD_PostProcessor, decltype(&MHD_destroy_post_processor)> form_{
      nullptr, MHD_destroy_post_processor};
  std::size_t received_ = 0;
  bool isBroken_ = false;
};

MHD_Result sendResponse(MHD_Connection* connection, Response response) {
  response.headers.insert(
      {{"Content-Type", response.type},
       {"Content-Security-Policy",
        "default-src 'none'; style-src 'self' 'unsafe-inline'; script-src 'self' 'unsafe-inline'; "
        "img-src 'self' data:; connect-src 'self'; form-action 'self'; frame-src 'self'; "
        "frame-ancestors 'self'; base-uri 'none'"},
       {"X-Content-Type-Options", "nosniff"},
       // Links are secrets. With `no-referrer` a browser would hide the origin of our own forms.
       {"Referrer-Policy", "same-origin"},
       {"X-Robots-Tag", "noindex"},
       {"Cache-Control", "private, no-cache"},
       // An idle connection would hold a thread.
       {"Connection", "close"}});
  const std::unique_ptr<MHD_Response, decltype(&MHD_destroy_response)> sent(
      MHD_create_response_from_buffer(response.body.size(), response.body.data(),
                                      MHD_RESPMEM_MUST_COPY),
      MHD_destroy_response);
  for (const auto& [name, value] : response.headers) {
    MHD_add_response_header(sent.get(), name.c_str(), value.c_str());
  }
  return MHD_queue_response(connection, static_cast<unsigned>(response.status), sent.get());
}

/// Called with the headers, then with each piece of the body, and last with nothing.
MHD_Result advance(void* handler, MHD_Connection* connection, const char* path, const char* method,
                   const char* /*version*/, const char* bytes, std::size_t* size,
                   void** state) try {
  auto* arrival = static_cast<Arrival*>(*state);
  if (arrival == nullptr) {
    if (const std::string_view verb = method; verb != "GET" && verb != "HEAD" && verb != "POST") {
      return sendResponse(connection, textResponse("GET or POST\n", Status::MethodNotAllowed));
    }
    *state = arrival = new Arrival(connection, path, method);
    if (!arrival->refuseAtOnce()) {
      return MHD_YES;
    }
  } else if (*size > 0) {
    return arrival->add({bytes, std::exchange(*size, 0)}) ? MHD_YES : MHD_NO;
  }
  return sendResponse(connection, arrival->answer(*static_cast<Handler*>(handler)));
} catch (...) {
  // Nothing may be thrown through the library. The connection is closed, so nothing is confirmed.
  return MHD_NO;
}

void forgetArrival(void* /*unused*/, MHD_Connection* /*connection*/, void** state,
                   MHD_RequestTerminationCode /*why*/) {
  delete static_cast<Arrival*>(std::exchange(*state, nullptr));
}

}  // namespace

Server::Server(Listener listener, Handler handler)
    : listener_(std::move(listener)),
      handler_(std::move(handler)),
      daemon_(MHD_start_daemon(
          MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_THREAD_PER_CONNECTION | MHD_USE_ITC, 0, nullptr,
          nullptr, advance, &handler_,                                     //
          MHD_OPTION_LISTEN_SOCKET, listener_.socket.get(),                //
          MHD_OPTION_NOTIFY_COMPLETED, forgetArrival, nullptr,             //
          MHD_OPTION_CONNECTION_LIMIT, maxConnections,                     //
          MHD_OPTION_PER_IP_CONNECTION_LIMIT, maxConnectionsOfOneAddress,  //
          MHD_OPTION_CONNECTION_TIMEOUT, maxSilentSeconds,                 //
          MHD_OPTION_END)) {
  if (daemon_ == nullptr) {
    throw std::runtime_error("the server could not be started");
  }
}

Server::~Server() {
  // The socket is the listener's to close.
  MHD_quiesce_daemon(daemon_);
  MHD_stop_daemon(daemon_);
}

}  // namespace grader::serve
