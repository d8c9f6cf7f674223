#pragma GCC system_header
// Comes before every source if `build` asks for a sanitizer. The one for leaks needs to trace the
// program, which no box allows, and would make every program fail as it ends.

#ifdef __cplusplus
extern "C" {
#endif

__attribute__((weak)) const char* __asan_default_options(void) {
  return "detect_leaks=0:verify_asan_link_order=0";
}

__attribute__((weak)) const char* __lsan_default_options(void) {
  return "detect_leaks=0";
}

#ifdef __cplusplus
}
#endif
