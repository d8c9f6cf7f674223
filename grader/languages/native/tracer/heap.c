// Gives each block a margin on both sides, and keeps freed ones from being used again for a while.
// They start at zero, as they do when graded.
#include "tracer.h"

enum { Margin = 32, MaxKept = 32 << 20 };

void* systemCalloc(size_t count, size_t size) __asm__("__libc_calloc");
void* systemRealloc(void* block, size_t size) __asm__("__libc_realloc");
void systemFree(void* block) __asm__("__libc_free");

static size_t withMargins(size_t size) {
  return (size + 15) / 16 * 16 + 2 * Margin;
}

static size_t* sizeOf(char* block) {
  return (size_t*)(block - Margin);
}

/// Not so for one from `aligned_alloc`, or for what is no block at all.
static int isOurs(const char* block) {
  return graderMarkAt((uintptr_t)block - 1) == BeforeBlock ? 1 : 0;
}

static void* allocate(size_t size) {
  graderMapShadow();
  char* start = size < PTRDIFF_MAX ? systemCalloc(1, withMargins(size)) : NULL;
  if (start == NULL) {
    return NULL;
  }
  char* block = start + Margin;
  *sizeOf(block) = size;
  graderMark((uintptr_t)start, Margin, BeforeBlock);
  graderMarkPast((uintptr_t)block, size, (uintptr_t)start + withMargins(size));
  graderSpend(size < 4096 ? withMargins(size) / 8 : 512);
  return block;
}

static void release(char* block) {
  static size_t kept;
  if (block == NULL) {
    return;
  }
  if (isOurs(block) == 0) {
    if (graderMarkAt((uintptr_t)block - 1) != Freed) {
      systemFree(block);
    } else {
      graderLogFinding(CALLER, "freed-twice", 0, "");
    }
    return;
  }
  const size_t size = withMargins(*sizeOf(block));
  const int keeps = size < MaxKept - kept ? 1 : 0;
  graderMark((uintptr_t)block - Margin, size, keeps != 0 ? Freed : Usable);
  if (keeps != 0) {
    kept += size;
  } else {
    systemFree(block - Margin);
  }
}

// Weak, since an allocator may be the exercise.

__attribute__((weak)) void* malloc(size_t size) {
  graderCheckSize(CALLER, (int64_t)size);
  return allocate(size);
}

__attribute__((weak)) void* calloc(size_t count, size_t size) {
  size_t total = 0;
  graderCheckSize(CALLER, (int64_t)(count * size));
  return (int)__builtin_mul_overflow(count, size, &total) ? NULL : allocate(total);
}

__attribute__((weak)) void free(void* block) {
  release(block);
}

__attribute__((weak)) void* realloc(void* block, size_t size) {
  char* old = block;
  if (old != NULL && isOurs(old) == 0) {
    return systemRealloc(old, size);
  }
  char* moved = allocate(size);
  if (old != NULL && moved != NULL) {
    const size_t common = *sizeOf(old) < size ? *sizeOf(old) : size;
    for (size_t i = 0; i < common; ++i) {
      moved[i] = old[i];
    }
    graderSpend(common / 16);
    release(old);
  }
  return moved;
}
