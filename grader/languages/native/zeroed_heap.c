// Linked with every program, whose own allocations the linker sends here. It is valid as C and as
// C++. Only the start of a block is cleared: that is where the allocator leaves addresses that
// differ from run to run, and clearing more would cost time and memory that the program never asked
// for.

#include <string.h>

enum { MaxCleared = 4096 };

/// Not with `memset`, which may be the exercise.
static void* cleared(void* block, size_t size) {
  const size_t most = MaxCleared;
  if (block != NULL) {
    explicit_bzero(block, size < most ? size : most);
  }
  return block;
}

// Weak, since a course may wrap `malloc` too.
#define CLEAR(name)                                        \
  void* __real_##name(size_t size);                        \
  __attribute__((weak)) void* __wrap_##name(size_t size) { \
    return cleared(__real_##name(size), size);             \
  }

#ifdef __cplusplus
extern "C" {
#endif

CLEAR(malloc)

#ifdef __cplusplus
CLEAR(_Znwm)  // new
CLEAR(_Znam)  // new[]
}
#endif
