// Runs one snippet in place of the student's `main`. It is valid in C and in C++.

#include <stdio.h>
#include <stdlib.h>

#include "probe.h"

#ifdef __cplusplus
#include <iostream>
#include <string>

extern "C" {
#endif

/// Generated, and ended by one with no name.
extern const struct GraderSnippet {
  const char* name;
  void (*run)(void);
} graderSnippets[];

int graderMain(void) __asm__("__wrap_main");

#ifdef __cplusplus
}
#endif

static void markOutput(void) {
#ifdef __cplusplus
  std::cout.flush();
#endif
  fflush(stdout);
  graderMarkOutput();
}

#ifdef __cplusplus
static std::string messageOfException() {
  try {
    throw;
  }
  catch(const std::exception& error) {
    return error.what();
  }
  catch(const std::string& text) {
    return text;
  }
  catch(const char* text) {
    return text != nullptr ? text : "";
  }
  catch(...) {
    return "";
  }
}
#endif

static void run(const struct GraderSnippet* snippet) {
  markOutput();
#ifdef __cplusplus
  try {
    snippet->run();
  }
  catch(...) {
    markOutput();
    graderSendThrown(messageOfException().c_str());
    return;
  }
#else
  snippet->run();
#endif
  markOutput();
  graderBegin("passed");
  graderSend();
}

/// The student's own `strcmp` may be the exercise.
static int isWanted(const char* name) {
  const char* wanted = graderWantedTrial();
  for (; *name != '\0' && *name == *wanted; ++name) {
    ++wanted;
  }
  return *name == *wanted ? 1 : 0;
}

int graderMain(void) {
  for (const struct GraderSnippet* snippet = graderSnippets; snippet->name != NULL; ++snippet) {
    if (*graderWantedTrial() == '\0') {
      graderBegin("test");
      graderAddText(snippet->name);
      graderAddText("");
      graderAddNumber(0);
      graderSend();
    } else if (isWanted(snippet->name) != 0) {
      run(snippet);
      return 0;
    }
  }
  graderBegin("unknown");
  graderSend();
  return 0;
}
