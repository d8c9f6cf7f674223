// Linked into the build that watches bounds, and valid as C and as C++. It writes the first fault
// that the sanitizers find to descriptor 9, in the XML that valgrind writes, and ends the process.

#include <sanitizer/asan_interface.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <unwind.h>

enum { Report = 9, MaxFrames = 64, MaxFrameSize = 4096 };

/// A student's function may well be named `write` or `strlen`.
static void put(const char* text) {
  size_t size = 0;
  while (text[size] != '\0') {
    ++size;
  }
  syscall(SYS_write, Report, text, size);
}

static void putFrame(void* returnAddress) {
  static char frame[MaxFrameSize];
  __sanitizer_symbolize_pc(returnAddress,
                           "<frame><file><![CDATA[%s]]></file><line>%l</line></frame>", frame,
                           sizeof frame);
  put(frame);
}

static _Unwind_Reason_Code putCaller(struct _Unwind_Context* context, void* count) {
  int wasInterrupted = 0;
  const _Unwind_Ptr address = _Unwind_GetIPInfo(context, &wasInterrupted);
  putFrame((void*)(address + (wasInterrupted != 0 ? 1U : 0U)));  // NOLINT(*-int-to-ptr)
  return ++*(int*)count < MaxFrames ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void report(const char* kind, int isWrite, void* address) {
  put("<error><kind>");
  put(kind);
  put(isWrite != 0 ? "</kind><write/><stack>" : "</kind><stack>");
  int count = 0;
  _Unwind_Backtrace(putCaller, &count);
  put("</stack><stack>");
  static void* allocation[MaxFrames];
  const size_t depth =
      address != NULL ? __asan_get_alloc_stack(address, allocation, MaxFrames, NULL) : 0;
  for (size_t i = 0; i < depth; ++i) {
    putFrame((char*)allocation[i] + 1);
  }
  put("</stack></error>\n");
  syscall(SYS_exit_group, 1);
}

__attribute__((constructor(101))) static void sayRunning(void) {
  put("<status><state>RUNNING</state></status>\n");
}

#ifdef __cplusplus
extern "C" {
#endif

// NOLINTBEGIN(*-reserved-identifier, *-identifier-naming): the sanitizers call these.
void __asan_on_error(void) {
  report(__asan_get_report_description(), __asan_get_report_access_type(),
         __asan_get_report_address());
}

/// An index outside its array, even where it lands in another row or member.
void __ubsan_handle_out_of_bounds_abort(void* place, void* index) {
  (void)place;
  (void)index;
  report("index", 0, NULL);
}
// NOLINTEND(*-reserved-identifier, *-identifier-naming)

#ifdef __cplusplus
}
#endif
