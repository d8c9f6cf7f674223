file(GLOB tracer_sources ${CMAKE_CURRENT_LIST_DIR}/*.c)
# The target only holds them to our warnings. The object must not get our sanitizers, nor calls of
# `memset` or `strlen`, which may be the student's. Clang leaves the unwind tables out of
# freestanding code, and a stack would end at the tracer.
add_library(grader_tracer OBJECT EXCLUDE_FROM_ALL ${tracer_sources})
target_compile_definitions(grader_tracer PRIVATE _GNU_SOURCE)
set_target_properties(grader_tracer PROPERTIES UNITY_BUILD OFF)
add_custom_command(
  OUTPUT tracer.o
  DEPENDS ${tracer_sources} ${CMAKE_CURRENT_LIST_DIR}/tracer.h
  COMMAND ${CMAKE_C_COMPILER} -O2 -fPIE -D_GNU_SOURCE -U_FORTIFY_SOURCE -ffreestanding
          -fno-omit-frame-pointer -fasynchronous-unwind-tables
          -r -nostdlib -o tracer.o ${tracer_sources}
  VERBATIM)
list(APPEND built_files tracer.o)
