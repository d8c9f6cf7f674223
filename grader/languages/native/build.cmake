# Boxes compile these for each run; here they are only held to our warnings.
add_library(grader_native_runtime OBJECT languages/native/runtime.c languages/native/bounds_report.c
            languages/native/zeroed_heap.c)
set_target_properties(grader_native_runtime PROPERTIES UNITY_BUILD OFF)

# Compiling this with each small program would add a tenth to its build.
foreach(language c c++)
  add_custom_command(
    OUTPUT zeroed_heap.${language}.o
    DEPENDS languages/native/zeroed_heap.c
    COMMAND ${CMAKE_C_COMPILER} -O2 -fPIC -fno-omit-frame-pointer -c -o zeroed_heap.${language}.o
            -x ${language} ${CMAKE_CURRENT_SOURCE_DIR}/languages/native/zeroed_heap.c
    VERBATIM)
  list(APPEND built_files zeroed_heap.${language}.o)
endforeach()
