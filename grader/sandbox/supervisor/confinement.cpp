#include "grader/sandbox/supervisor/confinement.hpp"

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <array>
#include <cstring>

#include "grader/sandbox/landlock_version.hpp"
#include "grader/sandbox/request.hpp"

namespace grader::sandbox {
namespace {

// Newer than the headers of the systems we build on.
constexpr std::uint64_t accessRefer = 1U << 13U;
constexpr std::uint64_t accessTruncate = 1U << 14U;
constexpr std::uint64_t scopeSocketsAndSignals = 3;

struct RulesetAttributes {
  std::uint64_t handledFileAccess;
  std::uint64_t handledNetworkAccess;
  std::uint64_t scoped;
};

constexpr std::uint64_t fileAccess = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE |
                                     LANDLOCK_ACCESS_FS_WRITE_FILE | accessTruncate;
constexpr std::uint64_t readAccess =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;

/// In case we are still root, for want of another user.
void dropCapabilities() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
  checked(syscall(SYS_capset, &header, none.data()), "capset");
  checked(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "prctl");
}

}  // namespace

Confinement::Confinement(const std::string& filter, const std::vector<std::string>& readable,
                         const std::vector<std::string>& devices)
    : filter_(filter.size() / sizeof(sock_filter)) {
  std::memcpy(filter_.data(), filter.data(), filter_.size() * sizeof(sock_filter));
  for (std::size_t i = 0; i < filter_.size(); ++i) {
    if (filter_[i].k == ownIdPlaceholder) {
      ownIdChecks_.push_back(i);
    }
  }

  const auto version = checked(landlockVersion(), "Landlock");
  const auto everything =
      (accessRefer - 1) | (version >= 2 ? accessRefer : 0) | (version >= 3 ? accessTruncate : 0);
  const RulesetAttributes attributes{everything, 0,
                                     version >= landlockWithScopes ? scopeSocketsAndSignals : 0};
  ruleset_ = Descriptor(static_cast<int>(checked(
      syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0), "Landlock")));
  for (const auto& path : readable) {
    allow(path, readAccess);
  }
  for (const auto& path : devices) {
    allow(path, everything & fileAccess);
  }
  allow(filesFolder, readAccess);
  allow(scratchFolder, everything);
  dropCapabilities();
}

void Confinement::allow(const std::string& path, std::uint64_t access) {
  const Descriptor place(open(path.c_str(), O_PATH | O_CLOEXEC));
  struct stat status{};
  if (!place.isOpen() || fstat(place.get(), &status) != 0) {
    return;  // Out of this user's reach anyway.
  }
  const landlock_path_beneath_attr rule{S_ISDIR(status.st_mode) ? access : access & fileAccess,
                                        place.get()};
  checked(syscall(SYS_landlock_add_rule, ruleset_.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0),
          "Landlock");
}

bool Confinement::enter() {
  for (const auto check : ownIdChecks_) {
    filter_[check].k = getpid();
  }
  const sock_fprog program{static_cast<unsigned short>(filter_.size()), filter_.data()};
  return syscall(SYS_landlock_restrict_self, ruleset_.get(), 0) == 0 &&
         prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

}  // namespace grader::sandbox
