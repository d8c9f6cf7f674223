// Logs each write to stdout as it is made, and checks what the library writes into a program's
// arrays. The linker sends the program's own calls of those functions here.
#include <printf.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "tracer.h"

enum { MaxPrints = 20000, MaxPrinted = 1 << 20, StepsOfPrint = 100, MaxValues = 16 };

static FILE* watched;
static const char* format;  ///< Of the call that is printing.

static int isLiteral(const char* text) {
  return text >= __etext && text < __init_array_start ? 1 : 0;
}

static ssize_t print(void* cookie, const char* text, size_t size) {
  static size_t prints;
  static size_t printed;
  (void)cookie;
  graderSpend(StepsOfPrint + size);
  if (prints > MaxPrints) {
    return (ssize_t)size;
  }
  printed += size;
  if (++prints > MaxPrints || printed > MaxPrinted) {
    prints = MaxPrints + 1;
    graderLogEvent("cut", 0, "");
  } else if (graderIsTraced != 0) {
    const char* wording = format != NULL ? format : text;
    graderLogBegin("print");
    graderLogText(text, size);
    graderLogText(isLiteral(wording) != 0 ? wording : NULL,
                  format != NULL ? lengthOf(format) : size);
    graderLogStack();
    graderLogEnd();
  }
  return syscall(SYS_write, STDOUT_FILENO, text, size);
}

void graderWatchStdout(void) {
  watched = fopencookie(NULL, "w", (cookie_io_functions_t){.write = print});
  if (watched != NULL) {
    (void)setvbuf(watched, NULL, _IONBF, 0);
    watched->_fileno = STDOUT_FILENO;
    stdout = watched;
  }
}

int graderIsInputUnread(void) {
  int waiting = 0;
  syscall(SYS_ioctl, STDIN_FILENO, FIONREAD, &waiting);
  return waiting > 0 && stdin->_IO_read_base == NULL ? 1 : 0;
}

void graderCheckSize(uintptr_t place, int64_t size) {
  if (size <= 0) {
    graderLogFinding(place, size < 0 || graderIsInputUnread() != 0 ? "no-size" : "empty", 0, "");
  }
}

/// A conversion for another size of whole number does harm only with a value that needs the room.
static int hasWideValue(const char* wording, va_list values) {
  int types[MaxValues];
  const size_t count = parse_printf_format(wording, MaxValues, types);
  int isWide = 0;
  // Real numbers come in registers of their own, so they need not be stepped over.
  for (size_t i = 0; i < count && i < MaxValues; ++i) {
    if ((types[i] & ~PA_FLAG_MASK) != PA_DOUBLE) {
      const int64_t value = va_arg(values, int64_t);
      isWide |= (types[i] & ~PA_FLAG_MASK) == PA_INT && value != (int32_t)value ? 1 : 0;
    } else if ((types[i] & PA_FLAG_LONG_DOUBLE) != 0) {
      break;
    }
  }
  return isWide;
}

static int printTo(uintptr_t place, FILE* stream, const char* wording, va_list values) {
  va_list copy;
  va_copy(copy, values);
  graderReach(place);
  if (hasWideValue(wording, copy) != 0) {
    graderLogFinding(place, "wide", 0, "");
  }
  va_end(copy);
  format = stream == watched ? wording : NULL;
  const int count = vfprintf(stream, wording, values);
  format = NULL;
  return count;
}

static int isAmong(char letter, const char* letters) {
  while (*letters != '\0' && *letters != letter) {
    ++letters;
  }
  return *letters != '\0' ? 1 : 0;
}

/// The letter of the next conversion that is stored, or the end.
static const char* nextConversion(const char* at) {
  for (; *at != '\0'; ++at) {
    if (*at != '%' || at[1] == '\0') {
      continue;
    }
    if (isAmong(*++at, "%*") == 0) {
      while (isAmong(*at, "0123456789hlLjztq") != 0) {
        ++at;
      }
      break;
    }
  }
  return at;
}

/// Whether the format asks for certain characters, such as a comma, just before this conversion.
static int hasOwnText(const char* wording, const char* conversion) {
  const char* start = conversion;
  while (start > wording && *start != '%') {
    --start;
  }
  while (start > wording && isAmong(start[-1], " \t\n") != 0) {
    --start;
  }
  const char* previous = NULL;
  for (const char* at = nextConversion(wording); at < start; at = nextConversion(at + 1)) {
    previous = at;
  }
  return start > wording && start - 1 != previous && isAmong(start[-1], "]c") == 0 ? 1 : 0;
}

static int scan(uintptr_t place, const char* wording, va_list targets) {
  va_list copy;
  va_copy(copy, targets);
  graderReach(place);
  graderSpend(StepsOfPrint / 10);
  const int count = vscanf(wording, targets);
  const char* conversion = nextConversion(wording);
  for (int i = 0; i < count && *conversion != '\0'; ++i) {
    const char* target = va_arg(copy, const char*);
    if (isAmong(*conversion, "s[") != 0) {
      graderCheckText(place, target, lengthOf(target));
    } else {
      graderCheckWrite(place, target, 1);
    }
    conversion = nextConversion(conversion + 1);
  }
  va_end(copy);
  if (*conversion != '\0' && *conversion != 'n' && feof(stdin) == 0 &&
      hasOwnText(wording, conversion) != 0) {
    graderLogFinding(place, "other-input", 0, "");
  }
  return count;
}

// NOLINTBEGIN(*-reserved-identifier, *-identifier-naming): the linker's names.

#define WITH_VALUES(last, call) \
  va_list values;               \
  va_start(values, last);       \
  const int count = call;       \
  va_end(values);               \
  return count

// Weak, since a course may wrap them too.
#define WRAPPER __attribute__((weak))

WRAPPER int __wrap_printf(const char* wording, ...) {
  WITH_VALUES(wording, printTo(CALLER, stdout, wording, values));
}

WRAPPER int __wrap_fprintf(FILE* stream, const char* wording, ...) {
  WITH_VALUES(wording, printTo(CALLER, stream, wording, values));
}

#define SCANF(name)                                      \
  WRAPPER int __wrap_##name(const char* wording, ...) {  \
    WITH_VALUES(wording, scan(CALLER, wording, values)); \
  }

SCANF(scanf)
SCANF(__isoc99_scanf)
SCANF(__isoc23_scanf)

#define COPY(name, sizeAfter)                                     \
  char* __real_##name(char* target, const char* source);          \
  WRAPPER char* __wrap_##name(char* target, const char* source) { \
    graderCheckText(CALLER, target, sizeAfter);                   \
    return __real_##name(target, source);                         \
  }

COPY(strcpy, lengthOf(source))
COPY(strcat, lengthOf(target) + lengthOf(source))

/// Stands for `std::ios::sync_with_stdio`, which would take `std::cout` past `stdout`.
WRAPPER int __wrap__ZNSt8ios_base15sync_with_stdioEb(void) {
  return 1;
}

// NOLINTEND(*-reserved-identifier, *-identifier-naming)
