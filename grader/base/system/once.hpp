#pragma once

#include <any>
#include <map>
#include <mutex>
#include <string>

namespace grader {

/// Values that are made on first use. Threads may share one, and wait only for the key they ask
/// for.
class MadeOnce {
 public:
  /// If `make` throws, the next to ask tries again. A key always has the same type.
  template <typename Make>
  const auto& get(const std::string& key, const Make& make) {
    auto& entry = entryFor(key);
    const std::lock_guard lock(entry.making);
    if (!entry.value.has_value()) {
      entry.value = make();
    }
    return std::any_cast<const decltype(make())&>(entry.value);
  }

 private:
  struct Entry {
    std::mutex making;
    std::any value;
  };

  Entry& entryFor(const std::string& key) {
    const std::lock_guard lock(lock_);
    return entries_[key];
  }

  std::mutex lock_;
  std::map<std::string, Entry> entries_;
};

}  // namespace grader
