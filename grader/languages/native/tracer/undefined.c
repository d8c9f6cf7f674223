// What GCC's checks for undefined behaviour call.
#include "tracer.h"

struct Type {
  uint16_t kind;
  uint16_t width;  ///< Twice the logarithm of its bits, and 1 if it is signed.
  char name[];
};

enum { FloatKind = 1 };

struct Check {
  const char* file;
  uint32_t line;
  uint32_t column;
  const struct Type* types[2];
};

static uint64_t valueOf(const struct Type* type, uint64_t bits) {
  const unsigned spare = type->width / 2 < 6 ? 64 - (1U << (type->width / 2)) : 0;
  return type->width % 2 != 0 ? (uint64_t)((int64_t)(bits << spare) >> spare) : bits;
}

// NOLINTBEGIN(*-reserved-identifier, *-identifier-naming): GCC calls these.

#define OVERFLOW(operation)                                               \
  void __ubsan_handle_##operation##_overflow(const struct Check* check) { \
    graderLogFinding(CALLER, "overflow", 0, check->types[0]->name);       \
  }

OVERFLOW(add)
OVERFLOW(sub)
OVERFLOW(mul)
OVERFLOW(negate)

void __ubsan_handle_float_cast_overflow(const struct Check* check) {
  graderLogFinding(CALLER, "overflow", 0, check->types[1]->name);
}

void __ubsan_handle_divrem_overflow(const struct Check* check, uint64_t left, uint64_t right) {
  (void)left;
  const struct Type* type = check->types[0];
  const char* ofIntegers = right == 0 ? "division" : "overflow";
  graderLogFinding(CALLER, type->kind == FloatKind ? "real-division" : ofIntegers, 0, type->name);
}

void __ubsan_handle_out_of_bounds(const struct Check* check, uint64_t index) {
  graderLogFinding(CALLER, "index", valueOf(check->types[1], index), check->types[0]->name);
}

void __ubsan_handle_vla_bound_not_positive(const struct Check* check, uint64_t size) {
  graderCheckSize(CALLER, (int64_t)valueOf(check->types[0], size));
}

void __ubsan_handle_missing_return(void) {
  graderLogEvent("no-return", 0, "");
  graderStop();
}

// NOLINTEND(*-reserved-identifier, *-identifier-naming)
