#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "grader/model/reference.hpp"
#include "grader/model/source_file.hpp"
#include "grader/model/units.hpp"

namespace grader {

namespace sandbox {
class Probe;
}

class CodeReader;
class LanguageSupport;
class SnippetSupport;
class UnitTestSupport;

/// How to build and run one language. In commands, `{sources}` stands for the source files,
/// `{main}` for the one to start from, `{program}` for the compiler's product, `{memory}` for the
/// limit in MiB, `{heap}` for that and `heapMargin`, and `{names}` for the problem's names.
struct Language {
  std::string name;
  std::vector<std::string> extensions;
  std::vector<std::string> headers;  ///< Extensions of files that come along but are not compiled.
  std::vector<std::string> libraries;  ///< Extensions of provided files that are linked, not read.
  std::vector<std::string> markers;    ///< Typical text, to know a source that was saved as `.txt`.
  std::string comment = "//";
  std::string entryWord;  ///< A name that the file to start from must hold, such as `main`.
  std::vector<std::string> compile;  ///< Exit 1, 2 or 3 means that the source is at fault.
  std::vector<std::string> run;
  Duration startupTime{0};  ///< What the runtime itself needs, on top of a problem's limits.
  Bytes runtimeMemory;
  Bytes heapMargin;
  std::string outOfMemory;      ///< What a program prints when it dies for lack of memory.
  std::string twoPrograms;      ///< What the compiler prints when given two versions of a program.
  std::string encodingComment;  ///< Marks a source that names its own encoding.
  std::string probe;            ///< A program that prints "ok", to tell a broken toolchain.
  std::vector<std::filesystem::path> folders;  ///< That its tools need, besides the system's.
  std::string packages;                        ///< Debian's, for `grader doctor` to suggest.
  std::string icpcCode;
  bool isOptional = false;                   ///< A machine without it is not at fault.
  const LanguageSupport* support = nullptr;  ///< Null if the commands are all there is to it.

  // Null where the language cannot do that.
  const SnippetSupport* snippets = nullptr;
  const UnitTestSupport* unitTests = nullptr;
  const CodeReader* codeReader = nullptr;

  bool compiles(const std::filesystem::path& file) const;
  bool includes(const std::filesystem::path& file) const;
};

/// In lower case, with its dot.
std::string extensionOf(const std::filesystem::path& file);

/// One answer to one problem.
struct Solution {
  std::vector<SourceFile> files;       ///< The first is the one to start from.
  const Language* language = nullptr;  ///< Null in a kind's own format.
  Options options;                     ///< Complete.
  /// Other sources that were handed in. Its language takes those that its tools turn out to need.
  std::vector<SourceFile> spare;
  std::vector<SourceFile> data;           ///< To be in its working folder, under these names.
  std::shared_ptr<sandbox::Probe> probe;  ///< Only in a copy whose runs decide no grade.
};

}  // namespace grader
