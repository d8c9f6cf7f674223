set(inside languages/native/trials/inside)

# Static, so that it needs nothing from the box it runs in.
add_executable(grader_trial_driver ${inside}/driver.cpp ${inside}/child.cpp ${inside}/records.cpp
               languages/native/trials/compared.cpp base/text/strings.cpp)
target_compile_options(grader_trial_driver PRIVATE -fno-sanitize=all)
target_link_options(grader_trial_driver PRIVATE -static -Wl,--gc-sections -s -fno-sanitize=all)
set_target_properties(grader_trial_driver PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${inside})
list(APPEND built_files ${inside}/grader_trial_driver)

# Boxes compile these, against the machine's own libraries. The target is only for the linter.
add_library(grader_trial_probe OBJECT EXCLUDE_FROM_ALL ${inside}/probe.c ${inside}/snippet_main.c
            ${inside}/thrown.cpp ${inside}/google_test.cpp)
set_target_properties(grader_trial_probe PROPERTIES UNITY_BUILD OFF)
foreach(name thrown.cpp google_test.cpp)
  configure_file(${inside}/${name} ${inside}/${name} COPYONLY)
  list(APPEND built_files ${inside}/${name})
endforeach()
