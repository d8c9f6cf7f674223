#include "grader/languages/native/code_reader.hpp"

#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/languages/rules/code_reader.hpp"
#include "grader/languages/sources.hpp"

namespace grader {
namespace {

/// Of a compiler's flags, those that change what the source means.
std::vector<std::string> flagsForReading(const std::vector<std::string>& flags) {
  std::vector<std::string> kept;
  for (std::size_t i = 0; i < flags.size(); ++i) {
    const auto& flag = flags[i];
    if (flag == "-D" || flag == "-U" || flag == "-I" || flag == "-include") {
      kept.insert(kept.end(), {flag, i + 1 < flags.size() ? flags[++i] : ""});
    } else if (std::ranges::any_of(std::array{"-std=", "-ansi", "-D", "-U", "-I"},
                                   [&](const char* start) { return flag.starts_with(start); })) {
      kept.push_back(flag);
    }
  }
  return kept;
}

/// GCC shows nothing of a template that is not instantiated, so this asks Clang.
class NativeCodeReader : public CodeReader {
 public:
  explicit NativeCodeReader(const Dialect& dialect) : dialect_(dialect) {}

  CodeOutline read(const Problem& problem, const Language& language, const CodeFiles& files,
                   Toolchain& toolchain) const override {
    return outlineByScript("languages/native/reader/read_native.py", files,
                           optionsFor(problem, language, files), toolchain);
  }

  std::vector<std::string> optionsFor(const Problem& problem, const Language& language,
                                      const CodeFiles& files) const {
    std::vector<std::string> options{
        joined(compilationUnits(files.all, language), "\n"), joined(dialect_.leakedHeaders, " "),
        joined(dialect_.otherStandards, " "), dialect_.isCpp ? "-xc++" : "-xc"};
    for (const auto& flags : {language.compile, buildFlagsOf(problem, language)}) {
      std::ranges::move(flagsForReading(flags), std::back_inserter(options));
    }
    return options;
  }

 private:
  const Dialect& dialect_;
};

}  // namespace

const CodeReader* nativeCodeReader(const Dialect& dialect) {
  if (dialect.isCpp) {
    static const NativeCodeReader cppReader(dialect);
    return &cppReader;
  }
  static const NativeCodeReader cReader(dialect);
  return &cReader;
}

sandbox::Outcome askClang(const std::string& script, const std::string& question,
                          const Problem& problem, const Solution& solution, Toolchain& toolchain) {
  const auto& language = *solution.language;
  const auto* reader = dynamic_cast<const NativeCodeReader*>(language.codeReader);
  if (reader == nullptr) {
    return {};
  }
  CodeFiles files{solution.files};
  std::erase_if(files.all, [&](const SourceFile& file) {
    return std::ranges::count(problem.provided, file.name, &SourceFile::name) > 0;
  });
  files.ownCount = files.all.size();
  std::ranges::move(providedSources(problem, language), std::back_inserter(files.all));
  auto options = reader->optionsFor(problem, language, files);
  options.insert(options.begin(), question);
  return runReader(script, files, options, toolchain, "languages/native/reader/");
}

}  // namespace grader
