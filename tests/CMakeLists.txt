find_package(GTest REQUIRED)
find_package(LibArchive REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC grader_base GTest::gmock)
target_compile_definitions(test_support PUBLIC GRADER_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               GRADER_BINARY_DIR="${PROJECT_BINARY_DIR}")
# Test code is quick to run and slow to optimise.
target_compile_options(test_support PUBLIC -O0)

# grader_tests(LEVEL FOLDER...) builds bin/LEVEL_tests.
function(grader_tests level)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  add_executable(${level}_tests ${sources})
  target_link_libraries(${level}_tests PRIVATE grader_serve test_support rapidcheck GTest::gtest_main)
  gtest_discover_tests(${level}_tests DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                       PROPERTIES LABELS ${level} TIMEOUT 600 ENVIRONMENT "RC_PARAMS=seed=1"
                       ENVIRONMENT_MODIFICATION "XDG_CACHE_HOME=set:${PROJECT_BINARY_DIR}/cache")
  set(built_sources ${built_sources} ${sources} PARENT_SCOPE)
endfunction()

# These stay within their own process, and are the ones run under sanitizers.
grader_tests(unit base model kinds kinds/turing problems problems/inputs collect run explain mark
             store report term exchange/gradebooks exchange/moodle similar reference serve
             serve/hand_in)

# These use the real executable, sandbox, compilers and browser.
grader_tests(system sandbox languages/java languages/java/coursework languages/python
             languages/native languages/native/trials languages/rules languages/scripts
             kinds/function kinds/program kinds/trials problems/tools explain/system report/browser
             exchange/moodle/system similar/system serve/hand_in/system
             exchange exchange/gradescope exchange/icpc app term/system cli released serve/http serve/marking)
add_dependencies(system_tests grader)

file(GLOB_RECURSE left_out *_test.cpp)
list(REMOVE_ITEM left_out ${built_sources})
if(left_out)
  message(FATAL_ERROR "No grader_tests() line builds ${left_out}")
endif()

# Built once for all the tests that run it.
foreach(name ordinary asking)
  add_executable(${name}_program sandbox/fixtures/${name}.cpp)
  target_compile_options(${name}_program PRIVATE -O0 -UNDEBUG -fno-sanitize=all)
  target_link_options(${name}_program PRIVATE -static -s -fno-sanitize=all)
  add_dependencies(system_tests ${name}_program)
endforeach()

add_subdirectory(benchmarks)
add_subdirectory(fuzz)
