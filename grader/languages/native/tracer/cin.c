// Watches the reading of numbers and lines from `std::cin`, which takes its characters from
// `stdin`. The linker sends the program's own calls here. All of the library is weak, since C has
// none.
#include <limits.h>
#include <stdio.h>

#include "tracer.h"

enum { FailBit = 4, BaseOffsetSlot = -3 };

__attribute__((weak)) extern const ptrdiff_t* const standardInput __asm__("_ZSt3cin");
__attribute__((weak)) int stateOf(const void* stream) __asm__(
    "_ZNKSt9basic_iosIcSt11char_traitsIcEE7rdstateEv");

int graderIsCpp(void) {
  return &standardInput != NULL ? 1 : 0;
}

static int isWatched(const void* stream) {
  return stream == (const void*)&standardInput && graderIsTraced != 0 ? 1 : 0;
}

/// The table of an `istream` tells where its `ios` is.
static int stateOfInput(void) {
  return stateOf((const char*)&standardInput + standardInput[BaseOffsetSlot]);
}

/// Counted from the next character to be read; 0 outside the buffer.
static int inputAt(ptrdiff_t offset) {
  const ptrdiff_t at = stdin->_IO_read_ptr - stdin->_IO_read_base + offset;
  return at >= 0 && at < stdin->_IO_read_end - stdin->_IO_read_base ? stdin->_IO_read_base[at] : 0;
}

static int isDigit(int letter) {
  return letter >= '0' && letter <= '9' ? 1 : 0;
}

/// `while (cin >> n)` is meant to fail, so a failure only counts if the program reads on.
static void beforeRead(uintptr_t place, const void* stream) {
  if (isWatched(stream) != 0 && stateOfInput() == FailBit) {
    graderLogFinding(place, "read-on", 0, "");
  }
}

static void afterFailedRead(uintptr_t place, int isAtLimit) {
  const int isInNumber = isDigit(inputAt(-1));
  if (isInNumber != 0 && isAtLimit != 0) {
    graderLogFinding(place, "large-input", 0, "");
  } else if (isInNumber != 0 && inputAt(0) == '.' && isDigit(inputAt(1)) != 0) {
    graderLogFinding(place, "decimal-input", 0, "");
  } else {
    graderLogFinding(place, "no-number", 0, "");
  }
}

static void beforeLine(uintptr_t place, const void* stream) {
  beforeRead(place, stream);
  ptrdiff_t end = 0;
  while (inputAt(end) == ' ' || inputAt(end) == '\r') {
    ++end;
  }
  if (isWatched(stream) == 0 || inputAt(end) != '\n' || inputAt(-1) == '\n' || inputAt(-1) == 0) {
    return;
  }
  graderLogFinding(place, "rest-of-line", place, "");
  if (place == graderOrders.skipsRestOfLine) {
    stdin->_IO_read_ptr += end + 1;
  }
}

// NOLINTBEGIN(*-reserved-identifier, *-identifier-naming, *-macro-parentheses): the linker's names.

#define NUMBER(name, Type, isAtLimit)                                          \
  __attribute__((weak)) void* __real_##name(void* stream, Type* value);        \
  __attribute__((weak)) void* __wrap_##name(void* stream, Type* value) {       \
    beforeRead(CALLER, stream);                                                \
    const int wasGood = isWatched(stream) != 0 && stateOfInput() == 0 ? 1 : 0; \
    __real_##name(stream, value);                                              \
    if (wasGood != 0 && stateOfInput() == FailBit) {                           \
      afterFailedRead(CALLER, (isAtLimit) ? 1 : 0);                            \
    }                                                                          \
    return stream;                                                             \
  }

NUMBER(_ZNSirsERi, int, *value == INT_MAX || *value == INT_MIN)
NUMBER(_ZNSirsERl, long, *value == LONG_MAX || *value == LONG_MIN)
NUMBER(_ZNSirsERx, long long, *value == LLONG_MAX || *value == LLONG_MIN)
NUMBER(_ZNSirsERf, float, 0)
NUMBER(_ZNSirsERd, double, 0)

/// `last` is the delimiter or the size of an array, if the function takes one.
#define LINE(name)                                                                 \
  __attribute__((weak)) void* __real_##name(void* stream, void* text, long last);  \
  __attribute__((weak)) void* __wrap_##name(void* stream, void* text, long last) { \
    beforeLine(CALLER, stream);                                                    \
    return __real_##name(stream, text, last);                                      \
  }

LINE(_ZNSi7getlineEPcl)
LINE(
    _ZSt7getlineIcSt11char_traitsIcESaIcEERSt13basic_istreamIT_T0_ES7_RNSt7__cxx1112basic_stringIS4_S5_T1_EE)
LINE(
    _ZSt7getlineIcSt11char_traitsIcESaIcEERSt13basic_istreamIT_T0_ES7_RNSt7__cxx1112basic_stringIS4_S5_T1_EES4_)

// NOLINTEND(*-reserved-identifier, *-identifier-naming, *-macro-parentheses)
