option(GRADER_FUZZ "Build the libFuzzer targets; needs clang" OFF)

# Always compiled, so that they are linted and keep up with the code.
add_library(fuzz_targets OBJECT dates.cpp errors.cpp form.cpp format.cpp gtest.cpp late.cpp machine.cpp marks.cpp memory.cpp names.cpp outline.cpp
            records.cpp suite.cpp tokens.cpp trace.cpp)
target_link_libraries(fuzz_targets PUBLIC grader_serve)

if(NOT GRADER_FUZZ)
  return()
endif()
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL Clang OR NOT CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  message(FATAL_ERROR "GRADER_FUZZ needs clang, and -fsanitize=fuzzer-no-link in CMAKE_CXX_FLAGS")
endif()

add_custom_target(fuzzers)
foreach(name dates errors form format gtest late machine marks memory names outline records suite tokens trace)
  add_executable(fuzz_${name})
  target_link_libraries(fuzz_${name} PRIVATE fuzz_targets)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer
                      LINKER:--defsym=LLVMFuzzerTestOneInput=${name}FuzzTarget)
  add_dependencies(fuzzers fuzz_${name})
endforeach()
