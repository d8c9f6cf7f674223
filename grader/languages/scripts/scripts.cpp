#include <algorithm>
#include <filesystem>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/languages/outcomes.hpp"
#include "grader/languages/sources.hpp"
#include "grader/languages/support.hpp"

namespace grader {
namespace {

namespace fs = std::filesystem;

/// What stands on both sides of a module's name, when an interpreter cannot find it.
struct MissingModuleSign {
  std::string_view before;
  std::string_view after;
};

class ScriptSupport : public LanguageSupport {
 public:
  /// `searchFlag`, if there is one, adds a folder to those that modules are looked for in.
  ScriptSupport(std::vector<MissingModuleSign> signs, std::string searchFlag)
      : signs_(std::move(signs)), searchFlag_(std::move(searchFlag)) {}

  Executable compile(const Problem& problem, const Solution& solution, const Language& recipe,
                     Toolchain& toolchain) const override {
    const auto folder = fs::path(solution.files.front().name).parent_path();
    auto own = solution.files;
    own.insert(own.end(), solution.spare.begin(), solution.spare.end());
    auto sources = withProvided(own, providedSources(problem, recipe), folder);

    auto plan = recipe;
    for (auto* command : {&plan.compile, &plan.run}) {
      if (!searchFlag_.empty()) {
        command->insert(std::ranges::find(*command, "{main}"),
                        searchFlag_ + sandbox::pathIn(sandbox::filesFolder, folder));
      }
    }
    auto executable = check(problem, std::move(sources), plan, toolchain);

    // `require "./helper"` looks in the working folder.
    for (const auto& [name, bytes] : std::span(own).subspan(1)) {
      const auto path = fs::path(name).lexically_relative(folder).string();
      if (!searchFlag_.empty() && !path.starts_with("..") &&
          std::ranges::count(problem.provided, path, &SourceFile::name) == 0) {
        executable.files.push_back({sandbox::pathIn(sandbox::dataFolder, path), bytes});
      }
    }
    return executable;
  }

  std::optional<Message> causeOf(const sandbox::Outcome& outcome,
                                 const std::vector<std::string>& /*command*/) const override {
    throwIfModuleIsMissing(outcome.err);
    return std::nullopt;
  }

 private:
  /// Beside the student's main file. One that is called `main` comes first, to start from.
  static std::vector<SourceFile> withProvided(std::vector<SourceFile> sources,
                                              const std::vector<SourceFile>& provided,
                                              const fs::path& folder) {
    for (const auto& [name, bytes] : provided) {
      const auto path = (folder / name).string();
      auto slot = std::ranges::find(sources, path, &SourceFile::name);
      slot = slot != sources.end() ? slot : sources.emplace(sources.end());
      *slot = {path, bytes};
      if (fs::path(name).replace_extension() == "main") {
        std::iter_swap(sources.begin(), slot);
      }
    }
    return sources;
  }

  Executable check(const Problem& problem, std::vector<SourceFile> sources, const Language& recipe,
                   Toolchain& toolchain) const {
    try {
      return toolchain.compile(problem, sources, recipe);
    } catch (const CompileError& error) {
      throwIfModuleIsMissing(error.diagnostic().log);
      if (!contains(error.diagnostic().log, "To load an ES module")) {
        throw;
      }
    }
    // Before 20.19, Node takes `import` only where a package says so.
    sources.push_back({"package.json", R"({"type": "module"})"});
    return toolchain.compile(problem, std::move(sources), recipe);
  }

  /// It may be installed on the student's machine, or have been left out of the upload.
  void throwIfModuleIsMissing(std::string_view log) const {
    for (const auto& [before, after] : signs_) {
      for (const auto line : lines(log)) {
        const auto start = line.find(before);
        const auto name = start != std::string_view::npos ? line.substr(start + before.size()) : "";
        if (contains(name, after)) {
          throwLacking(name.substr(0, name.find(after)), excerpt(log));
        }
      }
    }
  }

  std::vector<MissingModuleSign> signs_;
  std::string searchFlag_;
};

/// On a terminal, Node's `readline` prints back what is typed, which would spoil the answer.
class NodeSupport : public ScriptSupport {
 public:
  NodeSupport()
      : ScriptSupport({{"Cannot find module '", "'"}, {"Cannot find package '", "'"}}, "") {}

  Executable compile(const Problem& problem, const Solution& solution, const Language& recipe,
                     Toolchain& toolchain) const override {
    auto executable = ScriptSupport::compile(problem, solution, recipe, toolchain);
    if (auto& command = executable.command; fs::path(command.front()).filename() == "node") {
      const SourceFile noEcho{".no-echo.cjs",
                              "if (require('tty').isatty(1)) process.stdout.isTTY = false;\n"};
      command.insert(command.begin() + 1,
                     "--require=" + sandbox::pathIn(sandbox::filesFolder, noEcho.name));
      executable.files.push_back(noEcho);
    }
    return executable;
  }
};

}  // namespace

Language javaScriptLanguage() {
  static const NodeSupport support;
  return {.name = "JavaScript",
          .extensions = {".js", ".mjs", ".cjs"},
          .markers = {"console.log(", "require(", "process.stdin"},
          .compile = {"node", "--check", "{main}"},
          .run = {"node", "--max-old-space-size={memory}", "{main}"},
          .startupTime = Duration(200),
          .runtimeMemory = mebibytes(64),
          .outOfMemory = "JavaScript heap out of memory",
          .probe = "console.log('ok')\n",
          .packages = "nodejs",
          .icpcCode = "javascript",
          .isOptional = true,
          .support = &support};
}

Language perlLanguage() {
  static const ScriptSupport support({{"Can't locate ", " in @INC"}}, "-I");
  return {.name = "Perl",
          .extensions = {".pl", ".pm"},
          .markers = {"use strict;", "<STDIN>", "my $", "my @"},
          .comment = "#",
          // Perl's own exit code is whatever `errno` was left at.
          .compile = {"sh", "-c", R"(perl -c "$@" || exit 1)", "sh", "{main}"},
          .run = {"perl", "{main}"},
          .startupTime = Duration(50),
          .runtimeMemory = mebibytes(8),
          .outOfMemory = "Out of memory",
          .probe = "print 'ok';\n",
          .packages = "perl",
          .isOptional = true,
          .support = &support};
}

Language rubyLanguage() {
  static const ScriptSupport support({{"cannot load such file -- ", " (LoadError)"}}, "-I");
  return {.name = "Ruby",
          .extensions = {".rb"},
          .markers = {"gets.chomp", "gets.split", "gets.to_", "STDIN.read", " do |"},
          .comment = "#",
          .compile = {"ruby", "--disable-gems", "-c", "{main}"},
          .run = {"ruby", "{main}"},
          .startupTime = Duration(200),
          .runtimeMemory = mebibytes(32),
          .outOfMemory = "NoMemoryError",
          .encodingComment = "coding",
          .probe = "puts 'ok'\n",
          .packages = "ruby",
          .icpcCode = "ruby",
          .isOptional = true,
          .support = &support};
}

}  // namespace grader
