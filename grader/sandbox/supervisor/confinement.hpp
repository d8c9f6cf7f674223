#pragma once

#include <linux/filter.h>

#include <string>
#include <vector>

#include "grader/sandbox/descriptor.hpp"

namespace grader::sandbox {

/// Landlock and seccomp for each command, where there are no namespaces to hold the whole box.
class Confinement {
 public:
  /// The box's own two folders must exist. Throws if the kernel has no Landlock.
  Confinement(const std::string& filter, const std::vector<std::string>& readable,
              const std::vector<std::string>& devices);

  /// Binds the calling process. Makes system calls only, so it is safe after `vfork`.
  bool enter();

  /// Whether only the process that enters may signal itself, as on older kernels.
  bool knowsOnlyFirstProcess() const { return !ownIdChecks_.empty(); }

 private:
  void allow(const std::string& path, std::uint64_t access);

  Descriptor ruleset_;
  std::vector<sock_filter> filter_;
  std::vector<std::size_t> ownIdChecks_;
};

}  // namespace grader::sandbox
