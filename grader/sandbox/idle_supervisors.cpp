#include "grader/sandbox/idle_supervisors.hpp"

#include <algorithm>
#include <thread>

#include "grader/sandbox/process.hpp"

namespace grader::sandbox {

IdleSupervisors::IdleSupervisors() = default;
IdleSupervisors::~IdleSupervisors() = default;

std::unique_ptr<Process> IdleSupervisors::take(const std::string& key) {
  const std::lock_guard lock(lock_);
  const auto found = std::ranges::find(idle_, key, &Entry::first);
  if (found == idle_.end()) {
    return nullptr;
  }
  auto supervisor = std::move(found->second);
  idle_.erase(found);
  return supervisor;
}

void IdleSupervisors::keep(std::string key, std::unique_ptr<Process> supervisor) {
  static const std::size_t most = 8 + (2 * std::thread::hardware_concurrency());
  const std::lock_guard lock(lock_);
  idle_.emplace_front(std::move(key), std::move(supervisor));
  if (idle_.size() > most) {
    idle_.pop_back();
  }
}

}  // namespace grader::sandbox
