#include "grader/languages/native/libraries.hpp"

#include <algorithm>
#include <array>

#include "grader/base/text/strings.hpp"

namespace grader::native {
namespace {

/// How their headers start, in lower case.
constexpr std::string_view libraryHeaders =
    "absl/ allegro armadillo atcoder/ benchmark/ boost/ catch2/ cblas.h cs50.h cunit/ curl/ "
    "curses.h eigen/ eigen3/ fftw3.h fmt/ gl/ glfw/ glib.h glm/ glut/ gmock/ gmp.h gmpxx.h "
    "graphics.h gsl/ gtest/ gtk/ mach/ mpfr.h mpi.h ncurses nlohmann/ omp.h opencv opengl/ "
    "openssl/ range/v3/ raylib.h readline/ sdl.h sdl/ sdl2/ sdl3/ sfml/ sqlite3.h tbb/ "
    "winbgim.h winsock zlib.h";

/// Of standards that are newer than some compilers.
constexpr std::string_view newHeaders =
    "expected flat_map flat_set format generator mdspan print stacktrace stdbit.h stdckdint.h "
    "stdfloat";

/// How a library's symbols start, and what links it.
constexpr std::array<std::pair<std::string_view, std::string_view>, 6> linkOptions{
    {{"__gmp", "-lgmpxx -lgmp"},
     {"mpfr_", "-lmpfr -lgmp"},
     {"gsl_", "-lgsl -lgslcblas"},
     {"omp_", "-fopenmp"},
     {"initscr", "-lncurses"},
     {"pthread_", "-pthread"}}};

}  // namespace

void refuseIfLibrary(const std::string& header) {
  const auto name = asciiLowerCased(replaced(header, "\\", "/"));
  if (std::ranges::any_of(words(libraryHeaders),
                          [&](std::string_view start) { return name.starts_with(start); }) ||
      std::ranges::count(words(newHeaders), name) > 0) {
    throw DiagnosticError(Message(
        "the program includes {}, which this machine lacks; install it and grade again, or set "
        "the score yourself",
        header));
  }
}

bool linkLibraries(Plan& plan, const CompilerLog& log) {
  const auto before = plan.options.size();
  for (const auto& symbol : log.undefined) {
    for (const auto& [start, options] : linkOptions) {
      if (symbol.starts_with(start) && plan.allowances.emplace(options).second) {
        const auto each = words(options);
        plan.options.insert(plan.options.end(), each.begin(), each.end());
      }
    }
  }
  return plan.options.size() > before;
}

}  // namespace grader::native
