// What a program that runs one trial says to the driver. Its stdin holds `TOKEN NAME`, with no
// name to ask for the trials. Its records are those of trials/protocol.md, except that
//   - `at` and addresses stand for FILE LINE LOG,
//   - `failed` has no EXPECTED and GOT,
//   - `unknown` says that it has no such trial, and
//   - `marked` says that it has printed the token.
#ifndef GRADER_PROBE_H
#define GRADER_PROBE_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { GraderMaxFrames = 48 };

struct GraderFrames {
  uintptr_t addresses[GraderMaxFrames];
  int count;
};

/// Empty if the trials are to be listed.
const char* graderWantedTrial(void);

void graderTakeFrames(struct GraderFrames* frames);

void graderBegin(const char* kind);
void graderAddText(const char* text);
void graderAddNumber(unsigned long number);
void graderAddFrames(const struct GraderFrames* frames);
void graderSend(void);

/// Prints the token, behind the back of any buffer.
void graderMarkOutput(void);

/// Ends a trial that needs what the solution lacks. `reason` is a STRING.
void graderLacks(const char* reason) __attribute__((noreturn));

/// In C++: sends `threw` for the latest exception of this thread.
void graderSendThrown(const char* message);

#ifdef __cplusplus
}
#endif

#endif
