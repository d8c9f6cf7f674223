find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS filesystem)
find_package(CLI11 REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(LibArchive REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(pugixml REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(yaml-cpp REQUIRED)
foreach(name cctz cmark-gfm cmark-gfm-extensions csv curl magic microhttpd re2 seccomp xlsxwriter yaml)
  find_library(${name}_LIBRARY ${name} REQUIRED)
endforeach()

# Programs that run inside boxes. Each of these files adds what it builds to `built_files`.
file(GLOB_RECURSE recipes CONFIGURE_DEPENDS */build.cmake)
foreach(recipe IN LISTS recipes)
  include(${recipe})
endforeach()
include(cmake/Embed.cmake)

# grader_folder(NAME LIBRARY...) makes the library grader_NAME, which depends on the one before it.
set(previous grader_embedded)
macro(grader_folder name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/(sandbox/(supervisor|preload)|trials/inside)/")
  add_library(grader_${name} STATIC ${sources})
  target_link_libraries(grader_${name} PUBLIC ${previous} ${ARGN})
  set(previous grader_${name})
endmacro()

grader_folder(base fmt::fmt nlohmann_json::nlohmann_json LibArchive::LibArchive OpenSSL::Crypto
              Threads::Threads ICU::uc ${cctz_LIBRARY} ${magic_LIBRARY} ${re2_LIBRARY}
              ${YAML_CPP_LIBRARIES})
grader_folder(model)
grader_folder(sandbox Boost::filesystem ${seccomp_LIBRARY})
grader_folder(languages pugixml::pugixml)
grader_folder(kinds)
grader_folder(problems)
grader_folder(collect LibXml2::LibXml2 SQLiteCpp ${csv_LIBRARY})
grader_folder(run)
grader_folder(explain)
grader_folder(mark)
grader_folder(store)
grader_folder(report ${cmark-gfm-extensions_LIBRARY} ${cmark-gfm_LIBRARY}
              ${xlsxwriter_LIBRARY})
# dtl 1.20 has a member that clang refuses, in a template that nothing here uses.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  target_compile_options(grader_report PRIVATE -fdelayed-template-parsing
                         -Wno-delayed-template-parsing-in-cxx20)
endif()
grader_folder(exchange ${curl_LIBRARY})
grader_folder(similar)
grader_folder(app grader_reference)
grader_folder(term)
grader_folder(serve ${microhttpd_LIBRARY} ${yaml_LIBRARY})

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(grader ${sources})
target_link_libraries(grader PRIVATE grader_serve CLI11::CLI11)
target_compile_definitions(grader PRIVATE GRADER_VERSION="${PROJECT_VERSION}")
# These wait for the layers below, the disk or the network, and are slow to optimise.
foreach(target grader grader_serve grader_term grader_app grader_exchange)
  target_compile_options(${target} PRIVATE $<$<NOT:$<BOOL:${GRADER_SANITIZE}>>:-O1>)
endforeach()

# The build tree looks like an installation, so the twelve problems are found from any folder.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/grader)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/problems ${PROJECT_BINARY_DIR}/share/grader/problems SYMBOLIC)
