/* Put into each file of a solution that is built for rehearsals. It is C89 and C++, and uses no
   name that a student's macro or function might have. cells.hpp says what the cells hold. */
#ifndef GRADER_PRELUDE
#define GRADER_PRELUDE
#include <sys/syscall.h>
#ifndef __clang__
#pragma GCC optimize("O0")
#endif

extern long graderSyscall(long, ...) __asm__("syscall");
extern void* graderMap(void*, unsigned long, signed, signed, signed, long) __asm__("mmap");

__attribute__((weak)) unsigned* graderCells;
__attribute__((weak)) unsigned graderSteps;

/* The mapping is shared, so that what it learns outlasts a crash and a fork. */
__attribute__((constructor(101))) static void graderMapCells(void) {
  enum { GraderHere = -100, GraderForBoth = 2, GraderReadWrite = 3, GraderShared = 1 };
  const long graderFile =
      graderSyscall(SYS_openat, GraderHere, "../tmp/.grader-cells", GraderForBoth);
  graderCells =
      (unsigned*)graderMap(0, 1UL << 20, GraderReadWrite, GraderShared, (signed)graderFile, 0);
  graderSyscall(SYS_close, graderFile);
}

/* Every harness takes SIGPROF for the end of the time. */
__attribute__((weak)) signed graderSpend(unsigned graderCount) {
  enum { GraderSigprof = 27 };
  graderSteps += graderCount;
  if (graderSteps > graderCells[1]) {
    graderCells[1] = graderSteps;
  }
  if (graderSteps > graderCells[0]) {
    graderSyscall(SYS_kill, graderSyscall(SYS_getpid), GraderSigprof);
    __builtin_trap();
  }
  return 0;
}

/* Sleeping takes no steps, so nothing would bound it. */
extern signed graderSleep(void) __asm__("sleep");
extern signed graderUsleep(void) __asm__("usleep");
extern signed graderNanosleep(void) __asm__("nanosleep");
__attribute__((weak)) signed graderSleep(void) {
  return 0;
}
__attribute__((weak)) signed graderUsleep(void) {
  return 0;
}
__attribute__((weak)) signed graderNanosleep(void) {
  return 0;
}

#define GRADER_AT(cell) (graderCells[(cell) + 1] = 1, graderCells[cell])
#define GRADER_TEXT(cell, text) \
  (graderCells[cell] ? (char*)graderCells + graderCells[cell] : (char*)(text))
#endif
