#include "grader/sandbox/protocol.hpp"

#include <sys/socket.h>

#include <cerrno>
#include <cstring>

#include "grader/sandbox/packing.hpp"

namespace grader::sandbox {
namespace {

void eachField(Holds<SourceFile> auto& file, auto& visit) {
  visit(file.name);
  visit(file.bytes);
}

void eachField(Holds<Request> auto& request, auto& visit) {
  visit(request.command);
  visit(request.input);
  visit(request.quota);
  visit(request.folder);
  visit(request.collect);
  visit(request.resident);
  visit(request.endMarker);
  visit(request.typing);
  visit(request.files);
  visit(request.wantedFiles);
  visit(request.isTool);
}

void eachField(Holds<Reply> auto& reply, auto& visit) {
  visit(reply.outcome.ending);
  visit(reply.outcome.code);
  visit(reply.outcome.cpu);
  visit(reply.outcome.memory);
  visit(reply.outcome.out);
  visit(reply.outcome.err);
  visit(reply.outcome.channel);
  visit(reply.outcome.collected);
  visit(reply.outcome.wantedFiles);
  visit(reply.outcome.waits);
  visit(reply.leftTraces);
}

struct MessageFields {
  void operator()(auto& message, auto& visit) const { eachField(message, visit); }
};

/// Calls `transfer(offset)` until `size` bytes have gone through.
bool transferAll(std::size_t size, const auto& transfer) {
  for (std::size_t done = 0; done < size;) {
    const ssize_t count = transfer(done);
    if (count == 0 || (count < 0 && errno != EINTR)) {
      return false;
    }
    done += count > 0 ? count : 0;
  }
  return true;
}

bool sendPacked(int socket, const auto& message) {
  Packer<MessageFields> packer{std::string(sizeof(std::size_t), '\0')};
  packer(message);
  auto& bytes = packer.bytes;
  const std::size_t size = bytes.size() - sizeof size;
  std::memcpy(bytes.data(), &size, sizeof size);
  return transferAll(bytes.size(), [&](std::size_t done) {
    return ::send(socket, &bytes[done], bytes.size() - done, MSG_NOSIGNAL);
  });
}

bool receiveBytes(int socket, char* bytes, std::size_t size) {
  return transferAll(size,
                     [&](std::size_t done) { return recv(socket, bytes + done, size - done, 0); });
}

template <typename Message>
std::optional<Message> receivePacked(int socket) {
  std::size_t size = 0;
  if (!receiveBytes(socket, reinterpret_cast<char*>(&size), sizeof size)) {
    return std::nullopt;
  }
  std::string bytes(size, '\0');
  if (!receiveBytes(socket, bytes.data(), size)) {
    return std::nullopt;
  }
  Message message{};
  Unpacker<MessageFields>{bytes}(message);
  return message;
}

}  // namespace

bool send(int socket, const Request& request) {
  return sendPacked(socket, request);
}

bool send(int socket, const Reply& reply) {
  return sendPacked(socket, reply);
}

std::optional<Request> receiveRequest(int socket) {
  return receivePacked<Request>(socket);
}

std::optional<Reply> receiveReply(int socket) {
  return receivePacked<Reply>(socket);
}

}  // namespace grader::sandbox
