#pragma once

#include <cstddef>
#include <mutex>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "grader/languages/calls/signature.hpp"
#include "grader/model/units.hpp"

namespace grader {

struct EncodedCall {
  std::size_t function = 0;
  std::string line;
};

/// A problem's calls as a harness reads them. Every solution gets much the same ones, so they are
/// remembered, up to a limit. Threads may share it.
class EncodedCalls {
 public:
  std::vector<EncodedCall> of(std::span<const std::string_view> inputs,
                              const std::vector<Signature>& functions, Bytes outputLimit);

 private:
  std::mutex lock_;
  std::unordered_map<std::string, EncodedCall> known_;
  std::size_t bytesKept_ = 0;
};

}  // namespace grader
