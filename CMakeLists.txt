cmake_minimum_required(VERSION 3.22)
project(grader VERSION 0.1.0 LANGUAGES C CXX)

option(GRADER_TESTS "Build the tests" OFF)
option(GRADER_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(GRADER_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# One translation unit a folder: the compiler and clang-tidy read the library headers once.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each target as one file")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers $<$<BOOL:${GRADER_WERROR}>:-Werror>)
# GCC 13 and later suspect any reference that is returned by a call with a temporary argument.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wno-dangling-reference>)
endif()
if(GRADER_SANITIZE)
  # Unoptimised, since compiling costs far more than running the unit tests.
  add_compile_options(-O0 -fsanitize=address,undefined -fno-sanitize-recover=all)
  # These take a third of the tests' time. Following a null pointer is still caught, as a crash.
  add_compile_options(-fno-sanitize=alignment,null
                      $<$<COMPILE_LANG_AND_ID:CXX,Clang>:-fsanitize-address-use-after-return=never>)
  add_link_options(-fsanitize=address,undefined)
endif()
include_directories(${PROJECT_SOURCE_DIR})

find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(reference)
add_subdirectory(grader)
include(grader/cmake/Install.cmake)

if(GRADER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
