// What `-fsanitize=kernel-address` calls. Each eight bytes have a byte in the shadow: 0 if they may
// be used, 1 to 7 if only so many may, and otherwise why not. GCC itself marks those of the stack.
#include <dlfcn.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "tracer.h"

enum { Group = 8, AllocaMargin = 32, NullPage = 4096, MaxThrows = 1000 };

/// As `-fasan-shadow-offset` has it.
static unsigned char* const shadow = (unsigned char*)(UINT64_C(1) << 36);  // NOLINT(*-int-to-ptr)
static uintptr_t stackStart;
static int wroteOutside;

void graderMapShadow(void) {
  if (stackStart == 0) {
    stackStart = ((uintptr_t)__builtin_frame_address(0) + (1U << 20)) / Group * Group;
    if (syscall(SYS_mmap, shadow, stackStart / Group, PROT_READ | PROT_WRITE,
                MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED_NOREPLACE, -1, 0) < 0) {
      graderStop();
    }
  }
}

// NOLINTBEGIN(*.FixedAddressDereference): the compiler is told that address.
void graderMark(uintptr_t start, size_t size, enum Mark mark) {
  for (uintptr_t at = start / Group; at < (start + size + Group - 1) / Group; ++at) {
    if (shadow[at] != mark) {  // A page that is only read takes no memory.
      shadow[at] = (unsigned char)mark;
    }
  }
}

void graderMarkPast(uintptr_t object, size_t size, uintptr_t end) {
  graderMark(object + size, end - object - size, PastBlock);
  if (size % Group != 0) {
    shadow[(object + size) / Group] = size % Group;
  }
}

unsigned graderMarkAt(uintptr_t address) {
  return address < stackStart ? shadow[address / Group] : Usable;
}
// NOLINTEND(*.FixedAddressDereference)

/// Null if the byte may be used.
static const char* faultAt(uintptr_t address, const char* outside) {
  const unsigned mark = graderMarkAt(address);
  if (address < NullPage) {
    return "null";
  }
  if (mark == Usable || (mark < Group && address % Group < mark)) {
    return NULL;
  }
  return mark == Freed ? "freed" : outside;
}

/// Returns whether all of it may be used.
static int check(uintptr_t place, uintptr_t start, size_t size, const char* outside) {
  const char* fault = size > 0 ? faultAt(start + size - 1, outside) : NULL;
  for (size_t done = 0; fault == NULL && done < size && start + done < stackStart; done += Group) {
    fault = faultAt(start + done, outside);
  }
  graderReach(place);
  if (fault != NULL) {
    graderLogFinding(place, fault, 0, "");
  }
  return fault == NULL ? 1 : 0;
}

void graderCheckWrite(uintptr_t place, const void* start, size_t size) {
  wroteOutside |= check(place, (uintptr_t)start, size, "write") ^ 1;
}

void graderCheckText(uintptr_t place, const char* start, size_t length) {
  graderCheckWrite(place, start, length);
  wroteOutside |= check(place, (uintptr_t)start + length, 1, "text-end") ^ 1;
}

/// Decides what a read out of bounds finds, unless the program may have put something there itself.
static void fillMargin(unsigned char* start, size_t size) {
  for (size_t i = 0; i < size && wroteOutside == 0 && (const char*)start >= __data_start; ++i) {
    const uintptr_t address = (uintptr_t)start + i;
    const unsigned mark = graderMarkAt(address);
    // A block of the heap keeps its size at the start of its margin.
    const int isSize = mark == BeforeBlock && graderMarkAt(address - Group) != mark ? 1 : 0;
    if (mark != Freed && isSize == 0 && faultAt(address, "") != NULL) {
      start[i] = (unsigned char)graderOrders.pastTheEnd;
    }
  }
}

static void checkRead(uintptr_t place, unsigned char* start, size_t size) {
  const uintptr_t address = (uintptr_t)start;
  if (check(place, address, size, "read") == 0) {
    fillMargin(start, size);
    return;
  }
  // A character could well have that value, and a larger read copies a whole struct.
  if ((size == 4 || size == 8) && address > (uintptr_t)__builtin_frame_address(0) &&
      address < stackStart) {
    size_t unset = 0;
    while (unset < size && start[unset] == (unsigned char)UNSET) {
      ++unset;
    }
    if (unset == size) {
      graderLogFinding(place, "unset-cell", address > graderFrame() ? 1 : 0, "");
    }
  }
}

// NOLINTBEGIN(*-reserved-identifier, *-identifier-naming): GCC calls these.

#define ACCESS(size)                                     \
  void __asan_load##size##_noabort(void* start) {        \
    checkRead(CALLER, start, size);                      \
  }                                                      \
  void __asan_store##size##_noabort(const void* start) { \
    graderCheckWrite(CALLER, start, size);               \
  }

ACCESS(1)
ACCESS(2)
ACCESS(4)
ACCESS(8)
ACCESS(16)

void __asan_loadN_noabort(const void* start, size_t size) {
  check(CALLER, (uintptr_t)start, size, "read");
}

void __asan_storeN_noabort(const void* start, size_t size) {
  graderCheckWrite(CALLER, start, size);
}

struct Global {
  uintptr_t start;
  size_t size;
  size_t sizeWithMargin;
  const void* more[5];
};

void __asan_register_globals(const struct Global* globals, size_t count) {
  for (const struct Global* global = globals; global < globals + count; ++global) {
    graderMarkPast(global->start, global->size, global->start + global->sizeWithMargin);
  }
}

void __asan_unregister_globals(void) {}
void __asan_before_dynamic_init(void) {}
void __asan_after_dynamic_init(void) {}

/// An array whose size is only known when it runs.
void __asan_alloca_poison(uintptr_t start, size_t size) {
  graderMark(start - AllocaMargin, AllocaMargin, BeforeBlock);
  graderMarkPast(start, size,
                 (start + size + AllocaMargin - 1) / AllocaMargin * AllocaMargin + AllocaMargin);
}

void __asan_allocas_unpoison(uintptr_t start, uintptr_t end) {
  if (start != 0 && start < end) {
    graderMark(start, end - start, Usable);
  }
}

/// Comes before a `throw`, an `exit` or the like, after which no function clears its own marks.
void __asan_handle_no_return(void) {
  const uintptr_t here = (uintptr_t)__builtin_frame_address(0);
  if (graderIsTraced != 0) {
    graderMark(here, stackStart - here, Usable);
    graderSpend((stackStart - here) / 256);
  }
}

#pragma weak dlsym  // Before glibc 2.34 only a C++ program is sure to have it.

/// Stands before the library's own. The harness of snippets and tests has one that does the same.
__attribute__((weak)) void __cxa_throw(void* object, void* type, void (*destroy)(void*)) {
  static int throws;
  static union {
    void* found;
    void (*call)(void*, void*, void (*)(void*));
  } real;
  if (real.found == NULL) {
    real.found = dlsym(RTLD_NEXT, "__cxa_throw");
  }
  if (++throws <= MaxThrows) {
    graderLogEvent(throws < MaxThrows ? "throw" : "many-throws", 0, "");
  }
  __asan_handle_no_return();
  real.call(object, type, destroy);
}

// NOLINTEND(*-reserved-identifier, *-identifier-naming)
