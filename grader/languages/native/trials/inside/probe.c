// Linked with every trial's program. It takes nothing from the heap, which the solution may have
// ruined. A student's function may well be named `read` or `write`, so those go through syscall().

#include "probe.h"

#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <unwind.h>

enum { Channel = 3, MaxText = 4000, MaxRecord = 1 << 16, SignalStackSize = 1 << 16 };
enum { NearStackEnd = 1 << 20 };

/// linker.cpp defines these if it puts what the solution lacks at addresses that nothing is at.
extern const struct {
  uintptr_t start;
  uintptr_t end;
  const char* reason;
} graderAbsences[] __attribute__((weak));

static char token[MaxText];
static const char* wanted = "";
static long ownId;
static uintptr_t stackEnd;

static char record[MaxRecord];
static size_t recordSize;

static void append(const char* text) {
  for (; *text != '\0' && recordSize < MaxRecord; ++text) {
    record[recordSize++] = *text;
  }
}

static void writeRecord(int descriptor) {
  for (size_t sent = 0; sent < recordSize;) {
    const long count = syscall(SYS_write, descriptor, record + sent, recordSize - sent);
    if (count <= 0) {
      return;
    }
    sent += (size_t)count;
  }
}

const char* graderWantedTrial(void) {
  return wanted;
}

static _Unwind_Reason_Code addFrame(struct _Unwind_Context* context, void* argument) {
  struct GraderFrames* frames = argument;
  int isExact = 0;
  const uintptr_t address = _Unwind_GetIPInfo(context, &isExact);
  // What a call returns to may belong to the next line.
  frames->addresses[frames->count++] = isExact != 0 ? address : address - 1;
  return frames->count < GraderMaxFrames ? _URC_NO_REASON : _URC_END_OF_STACK;
}

void graderTakeFrames(struct GraderFrames* frames) {
  frames->count = 0;
  _Unwind_Backtrace(addFrame, frames);
}

void graderBegin(const char* kind) {
  recordSize = 0;
  append("\n");
  append(token);
  append(" ");
  append(kind);
}

void graderAddText(const char* text) {
  append(" x");
  for (size_t i = 0; i < MaxText && text[i] != '\0'; ++i) {
    char pair[3];
    snprintf(pair, sizeof pair, "%02x", (unsigned char)text[i]);
    append(pair);
  }
}

void graderAddNumber(unsigned long number) {
  char word[32];
  snprintf(word, sizeof word, " %lu", number);
  append(word);
}

void graderAddFrames(const struct GraderFrames* frames) {
  append(" at");
  for (int i = 0; i < frames->count; ++i) {
    char word[32];
    snprintf(word, sizeof word, " %lx", (unsigned long)frames->addresses[i]);
    append(word);
  }
}

void graderSend(void) {
  append("\n");
  // A process that the trial has forked, such as a death test's, does not speak for it.
  if (syscall(SYS_getpid) == ownId) {
    writeRecord(Channel);
  }
}

void graderMarkOutput(void) {
  recordSize = 0;
  append(token);
  writeRecord(STDOUT_FILENO);
  graderBegin("marked");
  graderSend();
}

/// From any process, or a death test would pass by calling what is not there.
void graderLacks(const char* reason) {
  graderBegin("absent ");
  append(reason);
  append("\n");
  writeRecord(Channel);
  _exit(1);
}

/// Where the stack runs out is chance. The calls that come round again are the mistake.
static void keepRepeatedFrames(struct GraderFrames* frames) {
  int kept = 0;
  for (int i = 0; i < frames->count; ++i) {
    for (int later = i + 1; later < frames->count; ++later) {
      if (frames->addresses[later] == frames->addresses[i]) {
        frames->addresses[kept++] = frames->addresses[i];
        break;
      }
    }
  }
  frames->count = kept > 0 ? kept : frames->count;
}

static void reportCrash(int number, siginfo_t* cause, void* context) {
  (void)context;
  const uintptr_t address = number == SIGSEGV ? (uintptr_t)cause->si_addr : 0;
  for (int i = 0; graderAbsences != NULL && graderAbsences[i].reason != NULL; ++i) {
    if (address >= graderAbsences[i].start && address < graderAbsences[i].end) {
      graderLacks(graderAbsences[i].reason);
    }
  }
  struct GraderFrames frames;
  graderTakeFrames(&frames);
  if (address > stackEnd - NearStackEnd && address < stackEnd + NearStackEnd) {
    keepRepeatedFrames(&frames);
    graderBegin("overflowed");
  } else {
    graderBegin("crashed");
    graderAddNumber((unsigned long)number);
  }
  graderAddFrames(&frames);
  graderSend();
  syscall(SYS_tgkill, syscall(SYS_getpid), syscall(SYS_gettid), number);
}

/// Runs before the constructors of the solution's globals.
__attribute__((constructor(101))) static void prepare(void) {
  ownId = syscall(SYS_getpid);
  syscall(SYS_read, STDIN_FILENO, token, sizeof token - 1);
  for (char* at = token; *at != '\0'; ++at) {
    if (*at == ' ') {
      *at = '\0';
      wanted = at + 1;
      break;
    }
  }

  struct rlimit room;
  getrlimit(RLIMIT_STACK, &room);
  stackEnd = (uintptr_t)__builtin_frame_address(0) - room.rlim_cur;

  static char signalStack[SignalStackSize];
  const stack_t stack = {.ss_sp = signalStack, .ss_size = sizeof signalStack};
  sigaltstack(&stack, NULL);
  const struct sigaction action = {.sa_sigaction = reportCrash,
                                   .sa_flags = (int)(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND)};
  const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
  for (size_t i = 0; i < sizeof crashes / sizeof *crashes; ++i) {
    sigaction(crashes[i], &action, NULL);
  }
}
