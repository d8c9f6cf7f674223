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

# Unit tests stay within their own process, and are the ones run under sanitizers.
# System tests use the real executable, sandbox, compilers and browser.
add_custom_target(unit_tests)
add_custom_target(system_tests)

# grader_tests(unit|system NAME FOLDERS folder... LINK library...) builds bin/NAME_tests.
function(grader_tests level name)
  cmake_parse_arguments(PARSE_ARGV 2 tests "" "" "FOLDERS;LINK")
  list(TRANSFORM tests_FOLDERS APPEND /*.cpp)
  file(GLOB sources CONFIGURE_DEPENDS ${tests_FOLDERS})
  if(NOT sources)
    return()
  endif()
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE ${tests_LINK} test_support GTest::gtest_main)
  add_dependencies(${level}_tests ${name}_tests)
  if(level STREQUAL system)
    add_dependencies(${name}_tests grader)
  endif()
  gtest_discover_tests(${name}_tests DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                       PROPERTIES LABELS ${level} TIMEOUT 600 ENVIRONMENT "RC_PARAMS=seed=1"
                       ENVIRONMENT_MODIFICATION "XDG_CACHE_HOME=set:${PROJECT_BINARY_DIR}/cache")
  set(built_sources ${built_sources} ${sources} PARENT_SCOPE)
endfunction()

grader_tests(unit base FOLDERS base LINK rapidcheck)
grader_tests(unit kinds FOLDERS kinds kinds/turing LINK grader_app rapidcheck)
grader_tests(unit problems FOLDERS problems problems/inputs LINK grader_app rapidcheck)
grader_tests(unit collect FOLDERS collect LINK grader_app)
grader_tests(unit run FOLDERS model run mark LINK grader_app rapidcheck)
grader_tests(unit explain FOLDERS explain LINK grader_app rapidcheck)
grader_tests(unit report FOLDERS store report exchange/gradebooks LINK grader_app)
grader_tests(unit reference FOLDERS reference LINK grader_app rapidcheck)

grader_tests(system sandbox FOLDERS sandbox LINK grader_sandbox)
grader_tests(system java FOLDERS languages/java LINK grader_app)
grader_tests(system java_coursework FOLDERS languages/java/coursework)
grader_tests(system python FOLDERS languages/python)
grader_tests(system native FOLDERS languages/native LINK grader_app)
grader_tests(system native_trials FOLDERS languages/native/trials)
grader_tests(system rules FOLDERS languages/rules languages/scripts LINK grader_app)
grader_tests(system function FOLDERS kinds/function LINK grader_app)
grader_tests(system program FOLDERS kinds/program kinds/trials problems/tools LINK grader_app)
grader_tests(system explaining FOLDERS explain/system)
grader_tests(system browser FOLDERS report/browser LINK grader_app)
grader_tests(system exchange FOLDERS exchange exchange/gradescope exchange/icpc LINK grader_app)
grader_tests(system app FOLDERS app LINK grader_app)
grader_tests(system cli FOLDERS cli released)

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
  add_dependencies(sandbox_tests ${name}_program)
endforeach()

add_subdirectory(benchmarks)
add_subdirectory(fuzz)
