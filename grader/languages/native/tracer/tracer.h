// The runtime of a build that is only run to explain a failure. GCC's sanitizers and coverage call
// it in place of their own libraries, which take longer to link and start than a beginner's program
// takes to grade. It adds lines to the file `.trace`, whose first line holds `struct Orders`:
//
//   start PROGRAM                 what follows is about this program
//   block ADDRESS                 a straight run of code starts here, and was entered
//   reached ADDRESS               this place within a block was run
//   repeats ADDRESS               a loop went round again from here
//   print TEXT WORDING STACK      one write to stdout; WORDING is `-` if it is not known
//   EVENT NUMBER TEXT STACK       see explain/native/trace.hpp
//
// Numbers are in hex, and so are texts, after an `x`. A STACK is addresses, innermost first.
// A student's function may well be named `write` or `strlen`, so no such name is used here.
#pragma once

#include <stddef.h>
#include <stdint.h>

#pragma GCC visibility push(hidden)

/// What `-ftrivial-auto-var-init=pattern` leaves in a variable.
#define UNSET UINT64_C(0xFEFEFEFEFEFEFEFE)
/// An address within the call of the present function.
#define CALLER ((uintptr_t)__builtin_return_address(0) - 1)

// NOLINTBEGIN(*-reserved-identifier, *-identifier-naming): the linker defines these.
extern const char __executable_start[], __etext[], __init_array_start[], __data_start[];
// NOLINTEND(*-reserved-identifier, *-identifier-naming)

static inline size_t lengthOf(const char* text) {
  size_t size = 0;
  while (text[size] != '\0') {
    ++size;
  }
  return size;
}

/// See `Chance` in explain/native/traced_run.hpp for all but the first.
struct Orders {
  uint64_t steps;
  uint64_t pastTheEnd;
  uint64_t leftover;
  uint64_t firstBlock;
  uint64_t lastBlock;
  uint64_t skipsRestOfLine;
};

// log.c
extern struct Orders graderOrders;
extern __thread int graderIsTraced;  ///< Only the first thread is.
void graderLogBegin(const char* word);
void graderLogNumber(uint64_t number);
void graderLogText(const char* text, size_t size);
void graderLogStack(void);
void graderLogEnd(void);
void graderLogEvent(const char* kind, uint64_t number, const char* text);
/// Logs only the first few, and only one for each place.
void graderLogFinding(uintptr_t place, const char* kind, uint64_t number, const char* text);
__attribute__((noreturn)) void graderStop(void);

// steps.c
void graderStartSteps(void);
void graderSpend(uint64_t count);
void graderReach(uintptr_t place);
/// Of the last call to enter a block. Its variables lie below this.
uintptr_t graderFrame(void);

// memory.c
enum Mark { Usable = 0, BeforeBlock = 0xFA, PastBlock = 0xFB, Freed = 0xFD };
void graderMapShadow(void);
/// Marks whole groups of eight bytes.
void graderMark(uintptr_t start, size_t size, enum Mark mark);
/// Marks what lies between the end of an object and `end`.
void graderMarkPast(uintptr_t object, size_t size, uintptr_t end);
unsigned graderMarkAt(uintptr_t address);
void graderCheckWrite(uintptr_t place, const void* start, size_t size);
/// Of a text of this length, and of the zero that ends it.
void graderCheckText(uintptr_t place, const char* start, size_t length);

// streams.c
void graderWatchStdout(void);
int graderIsInputUnread(void);
/// Of an array or a block that is being made.
void graderCheckSize(uintptr_t place, int64_t size);

// cin.c
int graderIsCpp(void);

// containers.c
void graderCompareSizes(uintptr_t place, uint64_t left, uint64_t right);

#pragma GCC visibility pop
