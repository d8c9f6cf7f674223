// Comes before every source; the linker sends the program's own allocations here. Only the start
// of a block is cleared: that is where the allocator leaves addresses that differ from run to run,
// and clearing more would cost time and memory that the program never asked for.
#pragma GCC system_header

#ifdef __cplusplus
extern "C" {
#endif

#define GRADER_CLEAR(name)                                                        \
  void* __real_##name(__SIZE_TYPE__);                                             \
  __attribute__((weak)) void* __wrap_##name(__SIZE_TYPE__ size) {                 \
    void* block = __real_##name(size);                                            \
    return block ? __builtin_memset(block, 0, size < 4096 ? size : 4096) : block; \
  }

GRADER_CLEAR(malloc)

#ifdef __cplusplus
GRADER_CLEAR(_Znwm)  // new
GRADER_CLEAR(_Znam)  // new[]
}
#endif

#undef GRADER_CLEAR
