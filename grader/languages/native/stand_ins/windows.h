// Stands in for the part of <windows.h> that dresses up a console, which a test does not have.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef int BOOL;
typedef unsigned char BYTE;
typedef short SHORT;
typedef unsigned short WORD;
typedef unsigned int UINT, DWORD;
typedef void* HANDLE;
typedef struct {
  SHORT X, Y;
} COORD;

#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#if !defined(__cplusplus) && !defined(NOMINMAX) && !defined(max)
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))
#endif
#define CP_UTF8 65001
#define STD_INPUT_HANDLE ((DWORD) - 10)
#define STD_OUTPUT_HANDLE ((DWORD) - 11)
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8

static inline void Sleep(DWORD milliseconds) {}
static inline HANDLE GetStdHandle(DWORD which) {
  return NULL;
}
static inline BOOL Beep(DWORD pitch, DWORD milliseconds) {
  return TRUE;
}
static inline BOOL SetConsoleCP(UINT page) {
  return TRUE;
}
static inline BOOL SetConsoleOutputCP(UINT page) {
  return TRUE;
}
static inline BOOL SetConsoleTitle(const char* title) {
  return TRUE;
}
static inline BOOL SetConsoleTextAttribute(HANDLE console, WORD colour) {
  return TRUE;
}
static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD position) {
  return TRUE;
}
