find_package(Java 17 REQUIRED COMPONENTS Development)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS languages/java/tools/*.java)
# Inline concatenation and an uncompressed jar spare every JVM some start-up work.
add_custom_command(
  OUTPUT java-tools.jar
  DEPENDS ${sources}
  COMMAND ${CMAKE_COMMAND} -E rm -rf classes
  COMMAND ${Java_JAVAC_EXECUTABLE} --release 17 -encoding UTF-8 -XDstringConcat=inline -Xlint:all
          $<$<BOOL:${GRADER_WERROR}>:-Werror> -d classes ${sources}
  COMMAND ${Java_JAR_EXECUTABLE} --create --no-compress --file java-tools.jar -C classes .
  COMMAND_EXPAND_LISTS VERBATIM)
list(APPEND built_files java-tools.jar)
