# Boxes compile this with each solution; here it is only held to our warnings.
add_library(grader_native_runtime OBJECT languages/native/runtime.c)
set_target_properties(grader_native_runtime PROPERTIES UNITY_BUILD OFF)
