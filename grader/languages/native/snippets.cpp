#include "grader/languages/native/snippets.hpp"

#include <algorithm>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/languages/native/trials/harness.hpp"
#include "grader/languages/native/trials/linker.hpp"
#include "grader/languages/native/trials/snippet_source.hpp"
#include "grader/languages/trials/support.hpp"

namespace grader::native {
namespace {

/// Snippets see all of one source, its static names too. Those that do not compile beside it are
/// tried beside the next, in a program of their own.
class SnippetBuilder {
 public:
  SnippetBuilder(const Setting& setting, std::span<const std::string> snippets)
      : setting_(setting), snippets_(snippets), units_(setting) {
    for (std::size_t i = 0; i < snippets.size(); ++i) {
      left_.insert(i);
    }
    std::ranges::copy_if(units_.plain(), std::back_inserter(sources_),
                         [](const std::string& name) { return isStudents(name); });
  }

  Programs build() {
    for (const auto& host : hosts()) {
      if (!left_.empty()) {
        buildBeside(host, units_[host]);
      }
    }
    if (!hasBuilt_) {
      const auto host = ".grader-solution" + setting_.recipe.extensions.front();
      buildBeside(host, headersAlone(host));
    }
    if (!left_.empty() || lacksSymbols_) {
      for (const auto& name : sources_) {
        units_.refuseIfBroken(name);
      }
    }
    return std::move(programs_);
  }

  std::map<std::string, Diagnostic> unbuilt() const {
    std::map<std::string, Diagnostic> all;
    for (const auto index : left_) {
      all.emplace(std::to_string(index), reasons_.at(index));
    }
    return all;
  }

 private:
  /// Those that compile, and any with a `main` last.
  std::vector<std::string> hosts() {
    if (const auto& first = setting_.solution.files.front().name;
        std::ranges::count(sources_, first) > 0) {
      units_.refuseIfBroken(first);
    }
    auto names = sources_;
    std::erase_if(names, [&](const std::string& name) { return !units_[name].object; });
    std::ranges::stable_partition(names, [&](const std::string& name) {
      return !units_[name].object.value().own.contains("main");
    });
    return names;
  }

  Unit headersAlone(const std::string& host) const {
    auto plan = setting_.planFor(host);
    std::string text;
    for (const auto& file : plan.files) {
      const bool isHeader = isStudents(file.name) && setting_.recipe.includes(file.name);
      text += isHeader ? "#import \"" + file.name + "\"\n" : "";
    }
    plan.put({host, text});
    const std::string aboutImport = "-Wno-deprecated";
    plan.options.push_back(aboutImport);
    Unit unit(setting_.builder().tryEverything(plan), setting_.toolchain);
    if (!unit.object) {
      setting_.refuse(std::move(unit.build));
    }
    std::erase(unit.build.plan.options, aboutImport);  // No precompiled header would suit it.
    return unit;
  }

  void buildBeside(const std::string& host, const Unit& alone) {
    hasBuilt_ = true;
    SnippetSource source(setting_, alone.build.plan, host, alone.object.value().own);
    auto chosen = left_;
    while (!chosen.empty()) {
      auto build = setting_.tryOnce(source.planFor(snippets_, chosen));
      if (build.succeeded()) {
        link(Object(std::move(build.outcome.collected), setting_.toolchain), host);
        noteUseOf(alone.build, programs_.all.back());
        std::erase_if(left_, [&](std::size_t index) { return chosen.contains(index); });
        return;
      }
      const auto blames = blamesIn(build.outcome.err);
      if (!source.mend(blames) && !leaveOut(blames, chosen)) {
        throw DiagnosticError(
            {Message("the solution compiles alone, but not beside the snippets; set its score "
                     "yourself"),
             {},
             excerpt(build.log.shown)});
      }
    }
  }

  /// Returns whether any snippet was to blame.
  bool leaveOut(const std::vector<Blame>& blames, std::set<std::size_t>& chosen) {
    const auto before = chosen.size();
    for (const auto& blame : blames) {
      const auto index = SnippetSource::snippetOf(blame);
      if (!index || chosen.erase(*index) == 0) {
        continue;
      }
      const auto& error = blame.error;
      const auto text = error.text.substr(0, error.text.rfind(" [-W"));
      const bool isInSolution = isStudents(error.place.file);
      reasons_.try_emplace(
          *index, Diagnostic{Message("does not compile with this solution: {}", excerpt(text)),
                             isInSolution ? error.place : Place()});
    }
    return chosen.size() < before;
  }

  void link(Object snippets, const std::string& host) {
    auto others = units_.plain();
    std::erase(others, host);
    // Few names in C++ could be the library's too, so there it can wait for the linker to ask.
    std::erase_if(others, [&](const std::string& name) {
      return setting_.dialect.isCpp && isProvided(name);
    });
    auto linked = linkTrials({std::move(snippets), probeFor(TrialKind::Snippets, setting_)},
                             {"-Wl,--wrap=main"}, units_, others, setting_);
    lacksSymbols_ = lacksSymbols_ || !linked.absent.empty();
    programs_.all.push_back(std::move(linked.program));
  }

  const Setting& setting_;
  std::span<const std::string> snippets_;
  Units units_;
  std::vector<std::string> sources_;  ///< The student's.
  std::set<std::size_t> left_;        ///< The snippets that are in no program yet.
  std::map<std::size_t, Diagnostic> reasons_;
  Programs programs_;
  bool hasBuilt_ = false;
  bool lacksSymbols_ = false;
};

class NativeSnippets : public SnippetSupport {
 public:
  explicit NativeSnippets(const Dialect& dialect) : dialect_(dialect) {}

  /// Without a solution's names, only quotes and brackets can be judged. C's compiler does just
  /// that with what stands in an attribute that it does not know.
  std::map<std::size_t, Diagnostic> syntaxErrors(std::span<const std::string> snippets,
                                                 Toolchain& toolchain) const override {
    std::vector<std::string> command{"gcc", "-std=gnu2x", "-fsyntax-only",
                                     "-w",  "-nostdinc",  "-xc"};
    std::vector<SourceFile> files;
    for (const auto& snippet : snippets) {
      command.push_back(std::to_string(files.size()));
      // In C, `<:` is another way to write `[`.
      const auto text = dialect_.isCpp ? replaced(snippet, "<::", "< ::") : snippet;
      files.push_back(
          {command.back(), "[[grader::snippet({\n#line 1\n" + text + "\n})]] int any;\n"});
    }
    std::map<std::size_t, Diagnostic> errors;
    for (const auto& error : CompilerLog(toolchain.runTool(command, files).err).errors) {
      const auto index = parseNumber<std::size_t>(error.place.file);
      if (index && *index < snippets.size() && error.isAboutSyntax()) {
        const auto line = std::min(error.place.line, lines(snippets[*index]).size());
        errors.try_emplace(*index, Diagnostic{Message("{}", error.text), {.line = line}});
      }
    }
    return errors;
  }

  TrialProgram build(const Problem& problem, std::span<const std::string> snippets,
                     const Solution& solution, Toolchain& toolchain) const override {
    TrialProgram program;
    program.executable = buildHarness(TrialKind::Snippets, problem, solution, dialect_, toolchain,
                                      [&](const Setting& setting) {
                                        SnippetBuilder builder(setting, snippets);
                                        auto programs = builder.build();
                                        program.unbuilt.merge(builder.unbuilt());
                                        return programs;
                                      });
    return program;
  }

 private:
  const Dialect& dialect_;
};

}  // namespace
}  // namespace grader::native

namespace grader {

const SnippetSupport* nativeSnippets(const Dialect& dialect) {
  return &native::supportFor<native::NativeSnippets>(dialect);
}

}  // namespace grader
