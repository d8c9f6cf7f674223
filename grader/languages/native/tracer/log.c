// Starts the tracer, and writes its file.
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "tracer.h"

enum { Log = 200, MaxFrames = 32, MaxFindings = 32, SignalStackSize = 1 << 16 };

int takeStack(void** frames, int most) __asm__("__backtrace");

struct Orders graderOrders;
__thread int graderIsTraced;
static char pending[4096];
static size_t pendingSize;

static void flush(void) {
  syscall(SYS_write, Log, pending, pendingSize);
  pendingSize = 0;
}

static void put(char letter) {
  if (pendingSize == sizeof pending) {
    flush();
  }
  pending[pendingSize++] = letter;
}

static void putDigit(uint64_t digit) {
  put("0123456789abcdef"[digit % 16]);
}

void graderLogBegin(const char* word) {
  for (; *word != '\0'; ++word) {
    put(*word);
  }
}

void graderLogNumber(uint64_t number) {
  put(' ');
  for (int shift = 60; shift >= 0; shift -= 4) {
    if (number >> shift != 0 || shift == 0) {
      putDigit(number >> shift);
    }
  }
}

void graderLogText(const char* text, size_t size) {
  graderLogBegin(text != NULL ? " x" : " -");
  for (size_t i = 0; text != NULL && i < size; ++i) {
    putDigit((unsigned char)text[i] / 16);
    putDigit((unsigned char)text[i]);
  }
}

static void logFrames(uintptr_t interrupted) {
  void* frames[MaxFrames];
  const int count = takeStack(frames, MaxFrames);
  for (int i = 0; i < count; ++i) {
    const uintptr_t frame = (uintptr_t)frames[i];
    if (frame > (uintptr_t)__executable_start && frame < (uintptr_t)__etext) {
      // What a call returns to may belong to the next line.
      graderLogNumber(frame == interrupted ? frame : frame - 1);
    }
  }
}

void graderLogStack(void) {
  logFrames(0);
}

void graderLogEnd(void) {
  put('\n');
  flush();
}

static void beginEvent(const char* kind, uint64_t number, const char* text) {
  graderLogBegin(kind);
  graderLogNumber(number);
  graderLogText(text, lengthOf(text));
}

void graderLogEvent(const char* kind, uint64_t number, const char* text) {
  if (graderIsTraced != 0) {
    beginEvent(kind, number, text);
    graderLogStack();
    graderLogEnd();
  }
}

void graderLogFinding(uintptr_t place, const char* kind, uint64_t number, const char* text) {
  static uintptr_t places[MaxFindings];
  for (int i = 0; graderIsTraced != 0 && i < MaxFindings && places[i] != place; ++i) {
    if (places[i] == 0) {
      places[i] = place;
      graderLogEvent(kind, number, text);
      return;
    }
  }
}

void graderStop(void) {
  for (;;) {
    syscall(SYS_exit_group, 1);
  }
}

static uintptr_t placeOf(const ucontext_t* context) {
#ifdef __x86_64__
  return (uintptr_t)context->uc_mcontext.gregs[REG_RIP];
#else
  return (uintptr_t)context->uc_mcontext.pc;
#endif
}

static void logCrash(int number, siginfo_t* cause, void* context) {
  if (graderIsTraced != 0) {
    const int isNull = cause->si_code == SEGV_MAPERR && (uintptr_t)cause->si_addr < 4096 ? 1 : 0;
    beginEvent(number == SIGSEGV && isNull != 0 ? "null" : "crash", (uint64_t)number, "");
    logFrames(placeOf(context));
    graderLogEnd();
  }
  syscall(SYS_tgkill, syscall(SYS_getpid), syscall(SYS_gettid), number);
}

static void watchCrashes(void) {
  static char signalStack[SignalStackSize];
  const stack_t stack = {.ss_sp = signalStack, .ss_size = sizeof signalStack};
  sigaltstack(&stack, NULL);
  const struct sigaction action = {.sa_sigaction = logCrash,
                                   .sa_flags = (int)(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND)};
  const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
  for (size_t i = 0; i < sizeof crashes / sizeof *crashes; ++i) {
    sigaction(crashes[i], &action, NULL);
  }
}

static void takeOrders(char* text) {
  graderOrders.steps = strtoull(text, &text, 16);
  graderOrders.pastTheEnd = strtoull(text, &text, 16);
  graderOrders.leftover = strtoull(text, &text, 16);
  graderOrders.firstBlock = strtoull(text, &text, 16);
  graderOrders.lastBlock = strtoull(text, &text, 16);
  graderOrders.skipsRestOfLine = strtoull(text, &text, 16);
}

static void start(int count, char** arguments) {
  graderMapShadow();
  const long file = syscall(SYS_openat, AT_FDCWD, "../tmp/.trace", O_RDWR | O_APPEND);
  static char orders[128];
  if (count == 0 || file < 0 || syscall(SYS_read, file, orders, sizeof orders - 1) <= 0) {
    return;
  }
  syscall(SYS_dup3, file, Log, O_CLOEXEC);
  syscall(SYS_close, file);
  takeOrders(orders);
  graderStartSteps();
  graderLogBegin("start");
  graderLogText(arguments[0], lengthOf(arguments[0]));
  graderLogEnd();
  watchCrashes();
  graderWatchStdout();
  graderIsTraced = 1;
}

/// The first stack that is taken loads a library, which a crash may leave no way to do.
__attribute__((constructor(101))) static void loadUnwinder(void) {
  void* frame = NULL;
  takeStack(&frame, 1);
}

/// Before the C++ library takes `stdout` for `std::cout`.
__attribute__((section(".preinit_array"), used)) static void (*const starter)(int, char**) = start;
