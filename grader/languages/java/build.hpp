#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "grader/languages/support.hpp"

namespace grader {

/// Something of the teacher's for the resident compiler; see tools/Request.java. The roles are
/// `provided`, `tests`, `snippet` and `driver` for sources, `class` for a class file in hex,
/// `library` and `junit` for the path of a jar, `resources` for that of a folder, `flag`,
/// `expected` for a name that a class of the student's may need, `place` for the full name of one
/// of the reference's classes, `reference` if this is it, `job`, and for explaining, `sought`,
/// `defined` and `instrumented`.
SourceFile inJavaRole(const std::string& role, std::string text, const std::string& name = "-");

/// The words of a product's last line; see tools/Compile.java.
std::vector<std::string_view> javaNotesOn(std::string_view product);

/// Builds a solution, with all that its problem provides, to a jar that is the first file.
class JavaBuild : public LanguageSupport {
 public:
  /// `more` goes to the compiler too, and is made by `inJavaRole`.
  explicit JavaBuild(std::vector<SourceFile> more = {}) : more_(std::move(more)) {}

  Executable compilerProgram() const override;
  Executable compile(const Problem& problem, const Solution& solution, const Language& recipe,
                     Toolchain& toolchain) const override;

 private:
  std::vector<SourceFile> more_;
};

/// Marks the command of a program that may make several readers of `System.in`.
constexpr const char* severalReaders = "-Dgrader.readers=several";

}  // namespace grader
