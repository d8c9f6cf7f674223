#include "grader/kinds/function/encoded_calls.hpp"

#include <cstdint>

#include "grader/languages/calls/call.hpp"
#include "grader/languages/calls/wire.hpp"

namespace grader {
namespace {

constexpr std::size_t maxBytesKept = 16U << 20U;

}  // namespace

std::vector<EncodedCall> EncodedCalls::of(std::span<const std::string_view> inputs,
                                          const std::vector<Signature>& functions,
                                          Bytes outputLimit) {
  std::vector<EncodedCall> calls(inputs.size());
  std::vector<std::size_t> unknown;

  std::unique_lock lock(lock_);

  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (const auto found = known_.find(std::string(inputs[i])); found != known_.end()) {
      calls[i] = found->second;
    } else {
      unknown.push_back(i);
    }
  }
  lock.unlock();

  for (const auto i : unknown) {
    auto call = parseCall(inputs[i], functions);
    if (functions[call.function].prints()) {
      call.arguments.emplace_back().content = static_cast<std::int64_t>(outputLimit.count);
    }
    calls[i] = {call.function, wire::encode(call)};
  }

  lock.lock();
  for (const auto i : unknown) {
    if (const auto size = inputs[i].size() + calls[i].line.size();
        bytesKept_ + size <= maxBytesKept) {
      bytesKept_ += size;
      known_.emplace(inputs[i], calls[i]);
    }
  }
  return calls;
}

}  // namespace grader
