# Static, so that it needs nothing from the box it runs in.
file(GLOB sources CONFIGURE_DEPENDS sandbox/supervisor/*.cpp)
add_executable(grader_supervisor sandbox/protocol.cpp ${sources})
target_link_options(grader_supervisor PRIVATE -static -Wl,--gc-sections)

add_library(grader_private_files MODULE sandbox/preload/private_files.cpp)
target_compile_options(grader_private_files PRIVATE -fno-exceptions)
target_link_options(grader_private_files PRIVATE -Wl,--as-needed)

foreach(target grader_supervisor grader_private_files)
  target_compile_options(${target} PRIVATE -fno-sanitize=all)
  target_link_options(${target} PRIVATE -s -fno-sanitize=all)
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY sandbox
                                             LIBRARY_OUTPUT_DIRECTORY sandbox)
endforeach()
list(APPEND built_files sandbox/grader_supervisor sandbox/libgrader_private_files.so)
