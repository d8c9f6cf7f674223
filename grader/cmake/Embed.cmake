# Builds `built_files`, and every file of grader/ that is needed at run time, into the executable,
# so that it works wherever it is put. base/embedded.hpp gives them by their paths.
file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     *.html *.css *.js *.yaml *.py *.c *.h *.tm *.md *.sh */run_autograder
     */grader_caller.pl */grader_caller.rb */GraderCaller.java languages/java/junit/*.java)
list(FILTER names EXCLUDE REGEX "protocol.md$")
list(TRANSFORM names PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ OUTPUT_VARIABLE files)
list(APPEND names ${built_files})
list(TRANSFORM built_files PREPEND ${CMAKE_CURRENT_BINARY_DIR}/)
list(APPEND files ${built_files})

foreach(name file IN ZIP_LISTS names files)
  string(MAKE_C_IDENTIFIER embedded_${name} label)
  string(APPEND rows "EMBED(${label}, \"${name}\", \"${file}\")\n")
endforeach()
configure_file(cmake/embedded.cpp.in embedded.cpp @ONLY)
add_library(grader_embedded STATIC ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
# A compiler cache does not see the files that the assembler includes, and would keep old ones.
set_target_properties(grader_embedded PROPERTIES UNITY_BUILD OFF CXX_COMPILER_LAUNCHER "")
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp
                            PROPERTIES OBJECT_DEPENDS "${files}")
add_dependencies(grader_embedded grader_supervisor grader_private_files grader_trial_driver)
