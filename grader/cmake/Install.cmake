# The executable looks for the problems in ../share/grader, so these paths are fixed.
install(TARGETS grader DESTINATION bin)
install(PROGRAMS grader/slurm/grader-slurm DESTINATION bin)
install(DIRECTORY problems docs/schemas DESTINATION share/grader)
install(FILES docs/grader.1 DESTINATION share/man/man1)
install(FILES grader/cli/completion.bash DESTINATION share/bash-completion/completions
        RENAME grader)
install(DIRECTORY docs/ DESTINATION share/doc/grader PATTERN schemas EXCLUDE
        PATTERN grader.1 EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The grader's maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "grades programs, functions and Turing machines")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "It runs a class's submissions in a sandbox against suites written in YAML,
and shows each student the smallest case that their solution fails.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
# Libraries are found from the executable. These are the tools that it runs.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "bubblewrap, gcc, g++, libc6-dev, default-jdk-headless (>= 2:1.17) | openjdk-17-jdk-headless, python3")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "junit4, junit5, python3-pytest, libgtest-dev, libgmock-dev, valgrind, python3-clang")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "nodejs, perl, ruby")
include(CPack)
