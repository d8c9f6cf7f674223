// The C library keeps named semaphores in /dev/shm, and `tmpfile` in /tmp. Under Landlock those
// folders are the machine's own, so they are closed, and `tmpfile` and Python's multiprocessing
// would fail. This library is preloaded there and uses the box's scratch folder instead.
// It also keeps the terminal's name unknown, as it is under bubblewrap.

#include <fcntl.h>
#include <semaphore.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>

#include <climits>

namespace {

std::array<char, PATH_MAX> scratchFile(const char* prefix, const char* name) {
  const char* folder = std::getenv("TMPDIR");
  std::array<char, PATH_MAX> path{};
  std::snprintf(path.data(), path.size(), "%s/%s.%s", folder != nullptr ? folder : ".", prefix,
                name[0] == '/' ? name + 1 : name);
  return path;
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" sem_t* sem_open(const char* name, int flags, ...) noexcept {
  const auto path = scratchFile("sem", name);
  const bool isNew = access(path.data(), F_OK) != 0;
  const int file = open(path.data(), O_RDWR | O_CLOEXEC | (flags & (O_CREAT | O_EXCL)), 0600);
  if (file < 0) {
    return SEM_FAILED;
  }
  void* memory = ftruncate(file, sizeof(sem_t)) == 0
                     ? mmap(nullptr, sizeof(sem_t), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0)
                     : MAP_FAILED;
  close(file);
  if (memory == MAP_FAILED) {
    return SEM_FAILED;
  }
  auto* semaphore = static_cast<sem_t*>(memory);
  if (isNew) {
    std::va_list rest;
    va_start(rest, flags);
    va_arg(rest, mode_t);
    sem_init(semaphore, 1, va_arg(rest, unsigned));
    va_end(rest);
  }
  return semaphore;
}

extern "C" int sem_close(sem_t* semaphore) noexcept {
  return munmap(semaphore, sizeof(sem_t));
}

extern "C" int sem_unlink(const char* name) noexcept {
  return unlink(scratchFile("sem", name).data());
}

extern "C" FILE* tmpfile() {
  auto path = scratchFile("tmpfile", "XXXXXX");
  const int file = mkstemp(path.data());
  unlink(path.data());
  return file < 0 ? nullptr : fdopen(file, "w+b");
}

extern "C" FILE* tmpfile64() {
  return tmpfile();
}

/// Node would open the terminal again by its name, and make reading it fail instead of wait.
extern "C" int ttyname_r(int /*descriptor*/, char* /*name*/, size_t /*size*/) noexcept {
  return ENODEV;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
