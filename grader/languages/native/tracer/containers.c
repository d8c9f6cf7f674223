// Follows the containers of GCC's C++ library, through their assertions and the sizes that they
// compare.
#include "tracer.h"

enum { MaxSubtracted = 4, MaxElement = 4096 };

/// Of the last comparison of two sizes.
static uint64_t smaller;
static uint64_t larger;

/// A vector that is made compares its size with the most elements that it could hold.
static int isMostElements(uint64_t count) {
  const uint64_t element = count != 0 ? PTRDIFF_MAX / count : 0;
  return element > 1 && element <= MaxElement && PTRDIFF_MAX / element == count ? 1 : 0;
}

static int isMarked(uint64_t size) {
  return (uint32_t)size >> 8 == (uint32_t)UNSET >> 8 ? 1 : 0;
}

void graderCompareSizes(uintptr_t place, uint64_t left, uint64_t right) {
  smaller = left < right ? left : right;
  larger = left < right ? right : left;
  if (larger < PTRDIFF_MAX / MaxElement || graderIsCpp() == 0) {
    return;
  }
  if (smaller <= MaxSubtracted && larger > UINT64_MAX - MaxSubtracted) {
    graderLogFinding(place, "wrapped", 0, "");
  } else if (smaller == 0 && isMostElements(larger) != 0) {
    graderLogFinding(place, graderIsInputUnread() != 0 ? "unsized" : "zero-sized", 0, "");
  } else if (isMarked(larger) != 0 && isMostElements(smaller) != 0) {
    graderLogFinding(place, "unsized", 0, "");
  }
}

static int endsWith(const char* text, const char* end) {
  size_t size = lengthOf(text);
  size_t left = lengthOf(end);
  while (size > 0 && left > 0 && text[size - 1] == end[left - 1]) {
    --size;
    --left;
  }
  return left == 0 ? 1 : 0;
}

void failAssertion(const char* file, int line, const char* function,
                   const char* condition) __asm__("_ZSt21__glibcxx_assert_failPKciS0_S0_");

/// Its caller does not expect it to return.
void failAssertion(const char* file, int line, const char* function, const char* condition) {
  (void)file;
  (void)line;
  (void)function;
  if (condition == NULL || endsWith(condition, "size()") == 0) {
    graderLogEvent("container", 0, condition != NULL ? condition : "");
  } else if ((int64_t)larger < 0) {  // The index was compared with the size just now.
    graderLogEvent("before-start", larger, "");
  } else {
    graderLogEvent(smaller == 0 ? "no-element" : "past-end", larger - smaller, "");
  }
  graderStop();
}

// NOLINTBEGIN(*-reserved-identifier, *-identifier-naming): the linker's names.

/// What `++` does to an iterator of a map or a set, in code that has no checks of its own.
#define NEXT_NODE(name)                                   \
  __attribute__((weak)) void* __real_##name(void* node);  \
  __attribute__((weak)) void* __wrap_##name(void* node) { \
    if (graderMarkAt((uintptr_t)node) == Freed) {         \
      graderLogFinding((uintptr_t)node, "erased", 0, ""); \
    }                                                     \
    return __real_##name(node);                           \
  }

NEXT_NODE(_ZSt18_Rb_tree_incrementPSt18_Rb_tree_node_base)
NEXT_NODE(_ZSt18_Rb_tree_incrementPKSt18_Rb_tree_node_base)

// NOLINTEND(*-reserved-identifier, *-identifier-naming)
