# It compiles the tests' support itself, since their -O0 would slow the baselines down.
file(GLOB sources CONFIGURE_DEPENDS *.cpp ../support/*.cpp)
add_executable(grader_benchmark EXCLUDE_FROM_ALL ${sources})
target_link_libraries(grader_benchmark PRIVATE grader_app)
target_compile_definitions(grader_benchmark
                           PRIVATE $<TARGET_PROPERTY:test_support,INTERFACE_COMPILE_DEFINITIONS>)
add_dependencies(grader_benchmark grader)

add_custom_target(benchmark COMMAND grader_benchmark USES_TERMINAL)
