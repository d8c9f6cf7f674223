// Counts the blocks of code that are entered, and says where the program was if it takes too many.
#include "tracer.h"

enum { MaxCode = 1 << 24, MaxDepth = 200000, DeepEnough = 1000, MaxStack = 96 << 20 };
enum { Logged = 1, Repeats = 2 };

/// A call that has not returned.
struct Call {
  uintptr_t frame;
  uintptr_t returnsTo;
  uint64_t firstStep;
  uintptr_t block;  ///< The last that it entered.
  uintptr_t place;  ///< The last that it reached.
  /// The widest jump back that it made in the second half of the steps.
  uintptr_t loopStart;
  uintptr_t loopEnd;
};

static unsigned char marks[MaxCode];
static struct Call calls[MaxDepth + 1];
static struct Call* top = calls;  ///< The first stands for no call.
static uint64_t steps;
static uint64_t maxSteps;

/// What is left behind as the value of a function that ends without `return`. On x86-64 the two
/// members fill the registers of a whole and of a real result.
struct Leftover {
  uint64_t whole;
  double real;
};

/// Read by the `return` that a C++ function with none is given; see `supplyReturns`.
int graderLeftover;

void graderStartSteps(void) {
  maxSteps = graderOrders.steps;
  calls[0].frame = UINTPTR_MAX;
}

void graderSpend(uint64_t count) {
  steps += graderIsTraced != 0 ? count : 0;
}

uintptr_t graderFrame(void) {
  return top->frame;
}

static void logOnce(const char* word, uintptr_t place, unsigned char mark) {
  const uintptr_t offset = place - (uintptr_t)__executable_start;
  if (offset < MaxCode && (marks[offset] & mark) == 0) {
    marks[offset] |= mark;
    graderLogBegin(word);
    graderLogNumber(place);
    graderLogEnd();
  }
}

void graderReach(uintptr_t place) {
  if (graderIsTraced != 0) {
    logOnce("reached", place, Logged);
    // After a return, `top` is still the call that has ended.
    top->place = place > top->block ? place : top->place;
  }
}

/// The loop that does not end is the outermost that still goes round, in a call that was there all
/// along. Those within it end and start again.
static void stopAtLimit(void) {
  for (const struct Call* call = calls + 1; call <= top && call->firstStep < maxSteps / 2; ++call) {
    if (call->loopEnd != 0) {
      graderLogBegin("loop 0 x");
      graderLogNumber(call->loopEnd);
      graderLogNumber(call->loopStart);
      graderLogEnd();
      break;
    }
  }
  graderLogEvent("limit", 0, "");
  graderStop();
}

static void enterCall(uintptr_t frame, uintptr_t returnsTo) {
  *++top = (struct Call){.frame = frame, .returnsTo = returnsTo, .firstStep = steps};
  if (top == calls + MaxDepth ||
      (top > calls + DeepEnough && calls[DeepEnough].frame - frame > MaxStack)) {
    graderLogEvent("recursion", 0, "");
    graderStop();
  }
}

static void noteJumpBack(uintptr_t block) {
  logOnce("repeats", top->place, Repeats);
  if (top->loopEnd == 0 || block < top->loopStart ||
      (block == top->loopStart && top->place > top->loopEnd)) {
    top->loopStart = block;
    top->loopEnd = top->place;
  }
}

// NOLINTBEGIN(*-reserved-identifier, *-identifier-naming): GCC calls these.

struct Leftover __sanitizer_cov_trace_pc(void) {
  if (graderIsTraced == 0) {
    return (struct Leftover){0, 0};
  }
  const uintptr_t block = CALLER;
  // A frame starts with that of its caller, and where it returns to.
  const uintptr_t* frame = *(const uintptr_t**)__builtin_frame_address(0);
  while (top->frame < (uintptr_t)frame ||
         (top->frame == (uintptr_t)frame && top->returnsTo != frame[1])) {
    --top;
  }
  if (top->frame != (uintptr_t)frame) {
    enterCall((uintptr_t)frame, frame[1]);
  } else if (block <= top->block && steps > maxSteps / 2) {
    noteJumpBack(block);
  }
  top->block = top->place = block;
  logOnce("block", block, Logged);
  if (++steps > maxSteps) {
    stopAtLimit();
  }
  const int isAsked = block >= graderOrders.firstBlock && block <= graderOrders.lastBlock ? 1 : 0;
  graderLeftover = isAsked != 0 ? (int)graderOrders.leftover : 0;
  return (struct Leftover){(uint64_t)graderLeftover, graderLeftover};
}

#define COMPARISON(name, Type, isUnset)                               \
  void __sanitizer_cov_trace_##name(Type left, Type right) {          \
    graderReach(CALLER);                                              \
    if ((isUnset) && (left == (Type)UNSET || right == (Type)UNSET)) { \
      graderLogFinding(CALLER, "unset", 0, "");                       \
    }                                                                 \
  }

COMPARISON(cmp1, uint8_t, 0)
COMPARISON(cmp2, uint16_t, 0)
COMPARISON(cmp4, uint32_t, 1)
COMPARISON(const_cmp1, uint8_t, 0)
COMPARISON(const_cmp2, uint16_t, 0)
COMPARISON(const_cmp4, uint32_t, 1)
COMPARISON(const_cmp8, uint64_t, 1)
COMPARISON(cmpf, float, 0)
COMPARISON(cmpd, double, 0)
COMPARISON(switch, uint64_t, 0)

void __sanitizer_cov_trace_cmp8(uint64_t left, uint64_t right) {
  graderReach(CALLER);
  if (left == UNSET || right == UNSET) {
    graderLogFinding(CALLER, "unset", 0, "");
  }
  graderCompareSizes(CALLER, left, right);
}

// NOLINTEND(*-reserved-identifier, *-identifier-naming)
