// Stands in for the functions of Microsoft's and Borland's libraries, in C and C++. `GRADER_name`
// is defined for each name that the compiler or linker missed.
#include <stdarg.h>
#include <stdio.h>

// There is no console: keys come from the input, and there is nothing to draw or wait for.

static inline int graderKey(void) {
  const int key = getchar();
  return key == '\n' || key == EOF ? '\r' : key;
}
static inline int graderNothing(void) {
  return 0;
}

#if defined(GRADER_getch)
static inline int getch(void) {
  return graderKey();
}
#endif
#if defined(GRADER__getch)
#define _getch graderKey
#endif
#if defined(GRADER_getche) || defined(GRADER__getche)
#define getche graderKey
#define _getche graderKey
#endif
#if defined(GRADER_kbhit) || defined(GRADER__kbhit)
#define kbhit() 1
#define _kbhit() 1
#endif
#if defined(GRADER_putch) || defined(GRADER__putch)
#define putch putchar
#define _putch putchar
#endif
#if defined(GRADER_cprintf)
#define cprintf printf
#endif
#if defined(GRADER_clrscr)
#define clrscr() graderNothing()
#endif
#if defined(GRADER_gotoxy)
#define gotoxy(x, y) graderNothing()
#endif
#if defined(GRADER_textcolor) || defined(GRADER_textbackground)
#define textcolor(colour) graderNothing()
#define textbackground(colour) graderNothing()
#endif
#if defined(GRADER_delay)
#define delay(time) graderNothing()
#endif
#if defined(GRADER__sleep)
#define _sleep(time) graderNothing()
#endif
#if defined(GRADER_flushall) || defined(GRADER__flushall)
#define flushall() fflush(stdout)
#define _flushall() fflush(stdout)
#endif

// Input and output.

static inline char* graderReadLine(char* line, size_t size) {
  size_t length = 0;
  int next = getchar();
  if (next == EOF) {
    return NULL;
  }
  for (; next != EOF && next != '\n'; next = getchar()) {
    if (length + 1 < size) {
      line[length++] = (char)next;
    }
  }
  line[length] = '\0';
  return line;
}

#if defined(GRADER_gets)
#define gets(line) graderReadLine(line, (size_t)-1)
#endif
#if defined(GRADER_gets_s) && defined(__cplusplus)
static inline char* gets_s(char* line, size_t size) {
  return graderReadLine(line, size);
}
template <size_t Size>
char* gets_s(char (&line)[Size]) {
  return graderReadLine(line, Size);
}
#elif defined(GRADER_gets_s)
#define gets_s graderReadLine
#endif

#if defined(GRADER_scanf_s) || defined(GRADER_fscanf_s) || defined(GRADER_sscanf_s)
/// Reads `file`, or else `text`. A size follows each target of %s, %c and %[, and is left out.
static inline int graderScan(FILE* file, const char* text, const char* format, ...) {
  void* to[16] = {0};
  int count = 0;
  const char* at = format;
  va_list rest;
  va_start(rest, format);
  while (count < 16 && (at = __builtin_strchr(at, '%')) != NULL) {
    const int isStored = at[1] != '*' && at[1] != '%';
    at += 1 + __builtin_strspn(at + 1, "*0123456789hlLjzt");
    if (isStored) {
      to[count++] = va_arg(rest, void*);
    }
    if (isStored && (*at == 's' || *at == 'c' || *at == '[')) {
      (void)va_arg(rest, unsigned);
    }
    at += *at == '[' ? __builtin_strcspn(at, "]") : *at != '\0';
  }
  va_end(rest);
#define GRADER_TARGETS                                                                          \
  to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11], to[12], \
      to[13], to[14], to[15]
  return file != NULL ? fscanf(file, format, GRADER_TARGETS) : sscanf(text, format, GRADER_TARGETS);
}
#define scanf_s(...) graderScan(stdin, NULL, __VA_ARGS__)
#define fscanf_s(file, ...) graderScan(file, NULL, __VA_ARGS__)
#define sscanf_s(text, ...) graderScan(NULL, text, __VA_ARGS__)
#endif

#if defined(GRADER_printf_s) || defined(GRADER_fprintf_s)
#define printf_s printf
#define fprintf_s fprintf
#endif
#if defined(GRADER_sprintf_s) && defined(__cplusplus)
template <typename... Values>
int sprintf_s(char* to, size_t size, const char* format, Values... values) {
  return snprintf(to, size, format, values...);
}
template <size_t Size, typename... Values>
int sprintf_s(char (&to)[Size], const char* format, Values... values) {
  return snprintf(to, Size, format, values...);
}
#elif defined(GRADER_sprintf_s)
#define sprintf_s snprintf
#endif
#if defined(GRADER_fopen_s)
static inline int fopen_s(FILE** file, const char* name, const char* mode) {
  return (*file = fopen(name, mode)) == NULL;
}
#endif

// Strings.

#if defined(GRADER_strcpy_s)
static inline int strcpy_s(char* to, size_t size, const char* from) {
  return __builtin_strcpy(to, from) == NULL;
}
#ifdef __cplusplus
static inline int strcpy_s(char* to, const char* from) {
  return strcpy_s(to, 0, from);
}
#endif
#endif
#if defined(GRADER_strcat_s)
static inline int strcat_s(char* to, size_t size, const char* from) {
  return __builtin_strcat(to, from) == NULL;
}
#ifdef __cplusplus
static inline int strcat_s(char* to, const char* from) {
  return strcat_s(to, 0, from);
}
#endif
#endif
#if defined(GRADER_strncpy_s)
static inline int strncpy_s(char* to, size_t size, const char* from, size_t count) {
  *to = '\0';
  return __builtin_strncat(to, from, count < size ? count : size - 1) == NULL;
}
#endif
#if defined(GRADER_strtok_s)
#define strtok_s strtok_r
#endif
#if defined(GRADER__strdup)
#define _strdup __builtin_strdup
#endif
#if defined(GRADER_stricmp) || defined(GRADER__stricmp) || defined(GRADER_strcmpi)
#define stricmp __builtin_strcasecmp
#define _stricmp __builtin_strcasecmp
#define strcmpi __builtin_strcasecmp
#endif

static inline char* graderReverse(char* text) {
  size_t left = 0;
  size_t right = __builtin_strlen(text);
  while (left + 1 < right) {
    const char kept = text[left];
    text[left++] = text[--right];
    text[right] = kept;
  }
  return text;
}

static inline char* graderChangeCase(char* text, char from, char to) {
  char* at = text;
  for (; *at != '\0'; ++at) {
    *at = *at >= from && *at < from + 26 ? (char)(*at - from + to) : *at;
  }
  return text;
}

#if defined(GRADER_strrev) || defined(GRADER__strrev)
#define strrev graderReverse
#define _strrev graderReverse
#endif
#if defined(GRADER_strupr) || defined(GRADER__strupr)
#define strupr(text) graderChangeCase(text, 'a', 'A')
#define _strupr strupr
#endif
#if defined(GRADER_strlwr) || defined(GRADER__strlwr)
#define strlwr(text) graderChangeCase(text, 'A', 'a')
#define _strlwr strlwr
#endif

#if defined(GRADER_itoa) || defined(GRADER__itoa)
static inline char* itoa(int number, char* text, int base) {
  const int isNegative = number < 0 && base == 10;
  unsigned rest = isNegative ? 0U - (unsigned)number : (unsigned)number;
  char* at = text;
  do {
    *at++ = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base];
  } while ((rest /= base) > 0);
  if (isNegative) {
    *at++ = '-';
  }
  *at = '\0';
  return graderReverse(text);
}
#define _itoa itoa
#endif

// Types.

#if defined(GRADER___int64)
#define __int64 long long
#endif
#if defined(GRADER_errno_t)
typedef int errno_t;
#endif
