// The harness for C and C++, and valid in both: `program MEBIBYTES CPU_MILLIS WALL_MILLIS`. Each
// call gets a forked process, and so fresh globals, its own timers and a crash of its own. wire.hpp
// has the format. A student's function may well be named `read` or `write`, so those go through
// syscall().

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness.h"

// A build for the memory checks has no timers, and nobody reads its results; see memory_watch.hpp.
#ifdef GRADER_WATCHED
enum { Watched = 1, MaxRecord = 1 << 12 };
#else
enum { Watched = 0, MaxRecord = 1 << 27 };
#endif

enum { Channel = 3, MemoryReport = 9, ArgumentCount = 4, RoomToGrow = 1 << 16 };

static char* cursor;
static int* answered;
static FILE* prints;

/// Mapped, so that a call that has ruined the heap can still be reported.
static char* record;
static size_t recordSize;

static void append(const char* text) {
  const size_t size = strlen(text);
  if (recordSize + size < MaxRecord) {
    memcpy(record + recordSize, text, size + 1);
    recordSize += size;
  }
}

static void sendRecord(void) {
  append("\n");
  for (size_t sent = 0; sent < recordSize;) {
    const long count = syscall(SYS_write, Channel, record + sent, recordSize - sent);
    if (count <= 0) {
      _exit(1);
    }
    sent += (size_t)count;
  }
}

void graderKeep(const void* block) {
  static const void** volatile kept;
  if (Watched != 0) {
    const void** link = (const void**)malloc(2 * sizeof block);
    link[0] = block;
    link[1] = (const void*)kept;
    kept = link;
  }
}

long long graderReadWhole(void) {
  return strtoll(cursor, &cursor, 10);
}

double graderReadDouble(void) {
  return strtod(cursor, &cursor);
}

int graderReadBoolean(void) {
  const int truth = cursor[1] == 't' ? 1 : 0;
  cursor += strlen(truth != 0 ? " true" : " false");
  return truth;
}

static char* readText(size_t room) {
  cursor += strlen(" x");
  const size_t size = strspn(cursor, "0123456789abcdef") / 2;
  char* text = (char*)calloc(size + 1 + room, 1);
  graderKeep(text);
  for (size_t i = 0; i < size; ++i, cursor += 2) {
    const char pair[] = {cursor[0], cursor[1], '\0'};
    text[i] = (char)strtol(pair, NULL, 16);
  }
  return text;
}

char* graderReadString(void) {
  return readText(0);
}

char* graderReadBuffer(void) {
  return readText(RoomToGrow + strcspn(cursor, "\n"));
}

char graderReadChar(void) {
  cursor += strlen(" x");
  return (char)strtol(cursor, &cursor, 16);
}

/// Only the tracer defines it, and that must see where an array really ends.
extern int graderLeftover __attribute__((weak));

void* graderAllocate(long long count, unsigned long size) {
  void* block = calloc((size_t)count + (Watched != 0 || &graderLeftover != NULL ? 0U : 1U), size);
  graderKeep(block);
  return block;
}

void graderRecord(const char* kind) {
  recordSize = 0;
  append(kind);
}

void graderWriteWhole(long long number) {
  char word[32];
  snprintf(word, sizeof word, " %lld", number);
  append(word);
}

void graderWriteDouble(double number) {
  char word[32];
  snprintf(word, sizeof word, " %.17g", number);
  append(word);
}

void graderWriteBoolean(int truth) {
  append(truth != 0 ? " true" : " false");
}

static void appendInHex(const char* bytes, size_t size) {
  const char* digits = "0123456789abcdef";
  for (size_t i = 0; i < size; ++i) {
    const unsigned char byte = (unsigned char)bytes[i];
    const char pair[] = {digits[byte / 16], digits[byte % 16], '\0'};
    append(pair);
  }
}

void graderWriteChar(char character) {
  append(" x");
  appendInHex(&character, 1);
}

void graderWriteString(const char* text) {
  graderKeep(text);
  append(text == NULL ? " null" : " x");
  appendInHex(text, text == NULL ? 0 : strlen(text));
}

void graderKeepPrints(void) {
  const rlim_t bytes = (rlim_t)graderReadWhole();
  const struct rlimit limit = {bytes, bytes};
  fflush(stdout);
  prints = tmpfile();
  if (prints == NULL || dup2(fileno(prints), STDOUT_FILENO) < 0) {
    graderRecord("lacks");
    graderWriteString("a temporary file");
    sendRecord();
    _exit(1);
  }
  setrlimit(RLIMIT_FSIZE, &limit);  // It fails if the box's own limit is lower.
}

void graderWritePrints(void) {
  fflush(NULL);
  (void)fseek(prints, 0, SEEK_SET);
  append(" x");
  char bytes[BUFSIZ];
  for (size_t count = sizeof bytes; count == sizeof bytes;) {
    count = fread(bytes, 1, sizeof bytes, prints);
    appendInHex(bytes, count);
  }
}

int graderWriteLength(const void* array, int length) {
  graderKeep(array);
  if (length < 0 || (array == NULL && length > 0)) {
    append(" null");
    return 0;
  }
  graderWriteWhole(length);
  return length;
}

static char* readCalls(void) {
  size_t size = 0;
  char* text = NULL;
  for (long count = 1; count > 0; size += (size_t)count) {
    text = (char*)realloc(text, size + BUFSIZ + 1);  // NOLINT(*-realloc-usage): it can only crash.
    count = syscall(SYS_read, STDIN_FILENO, text + size, BUFSIZ);
  }
  text[size] = '\0';
  return text;
}

static void startTimer(int which, const char* millis) {
  const long time = Watched != 0 ? 0 : strtol(millis, NULL, 10);
  const struct itimerval once = {{0, 0}, {time / 1000, time % 1000 * 1000}};
  syscall(SYS_setitimer, which, &once, NULL);
}

/// Returns whether to go on.
static int reportEnd(int status) {
  const int signalNumber = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  if (signalNumber == SIGPROF || signalNumber == SIGALRM) {
    graderRecord(signalNumber == SIGPROF ? "slow\nrestart" : "idle\nrestart");
    sendRecord();
    return 0;
  }
  graderRecord(signalNumber != 0 ? "crashed" : "exited");
  graderWriteWhole(signalNumber != 0 ? signalNumber : WEXITSTATUS(status));
  sendRecord();
  return 1;
}

/// Returns only in a child, which is to make the call at the cursor.
static void forkForEachCall(void) {
  cursor = readCalls();
  dup2((int)syscall(SYS_openat, AT_FDCWD, "/dev/null", O_WRONLY), STDOUT_FILENO);
  for (; *cursor != '\0'; cursor = strchr(cursor, '\n') + 1) {
    *answered = 0;
    if (Watched != 0) {
      syscall(SYS_write, MemoryReport, "<call/>", strlen("<call/>"));
    }
    const pid_t child = fork();
    if (child == 0) {
      return;
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0 || (*answered == 0 && reportEnd(status) == 0)) {
      break;
    }
  }
  _exit(0);
}

/// Runs before the constructors of the student's globals, so that their faults are the student's.
__attribute__((constructor(101))) static void prepare(int argc) {
  const int readWrite = PROT_READ | PROT_WRITE;
  record = (char*)mmap(NULL, MaxRecord, readWrite, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  answered = (int*)mmap(NULL, sizeof(int), readWrite, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (argc < ArgumentCount || record == MAP_FAILED || answered == MAP_FAILED) {
    _exit(1);
  }
  if (argc == ArgumentCount) {
    graderRecord("ready");
    sendRecord();
  } else {
    forkForEachCall();
  }
}

/// A call that wrote to large globals would hold them twice, as the parent keeps its own. So the
/// harness starts over, and has each child construct them.
static void startOverIfLarge(char** argv) {
  struct rusage used;
  getrusage(RUSAGE_SELF, &used);
  if (Watched == 0 && used.ru_maxrss > strtol(argv[1], NULL, 10) * 1024 / 8) {
    execl(argv[0], argv[0], argv[1], argv[2], argv[3], "early", (char*)NULL);
  }
}

int main(int argc, char** argv) {
  if (argc == ArgumentCount) {
    startOverIfLarge(argv);
    forkForEachCall();
  }
  startTimer(ITIMER_PROF, argv[2]);
  startTimer(ITIMER_REAL, argv[3]);
  graderCall(graderReadWhole());
  startTimer(ITIMER_PROF, "0");
  startTimer(ITIMER_REAL, "0");
  sendRecord();
  *answered = 1;
  _exit(0);
}
