#include "grader/languages/native/trials/harness.hpp"

#include <algorithm>

#include "grader/base/embedded.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/languages/native/provided.hpp"
#include "grader/languages/native/trials/driver_files.hpp"
#include "grader/languages/native/trials/hex.hpp"
#include "grader/languages/support.hpp"

namespace grader::native {
namespace {

SourceFile insideFile(const std::string& name) {
  return {name, std::string(embeddedFile("languages/native/trials/inside/" + name))};
}

class TrialHarness : public LanguageSupport {
 public:
  TrialHarness(TrialKind kind, const Dialect& dialect,
               const std::function<Programs(const Setting&)>& build)
      : kind_(kind), dialect_(dialect), build_(build) {}

  Executable compile(const Problem& problem, const Solution& solution, const Language& recipe,
                     Toolchain& toolchain) const override {
    Setting setting{problem, toolchain, withoutProvided(solution, problem), recipe, dialect_};
    setting.makeForTrials();
    auto programs = build_(setting);
    const auto driver = insideFile("grader_trial_driver").bytes;
    Executable harness{.files = {{".driver", driver}, {studentsFileList, namesOfFiles(solution)}},
                       .command = {sandbox::pathIn(sandbox::filesFolder, ".driver"),
                                   kind_ == TrialKind::Snippets ? "snippets" : "tests",
                                   std::to_string(programs.all.size()), asWord(programs.whyAbsent),
                                   sandbox::pathIn(sandbox::filesFolder, firstProgram)}};
    addNotes(programs.notes, harness);
    for (const auto& program : programs.all) {
      addNotes(program, harness);
    }
    std::erase_if(harness.spareUsed, [&](const std::string& name) {
      return std::ranges::count(solution.spare, name, &SourceFile::name) == 0;
    });
    addPrograms(std::move(programs), firstProgram, harness);
    for (const auto watch : watchesFor(problem.memoryChecks)) {
      setting.watch = watch;
      setting.options =
          watch == Watch::Sanitizer ? sharperWatch(setting) : std::vector<std::string>();
      addPrograms(build_(setting), watchedProgram(watch), harness);
    }
    return harness;
  }

 private:
  /// These hold only if all of a program is compiled with them, and GoogleTest's library is not.
  std::vector<std::string> sharperWatch(const Setting& setting) const {
    const auto plan = setting.builder().firstPlan();
    if (kind_ == TrialKind::Tests || !plan.libraries.empty()) {
      return {};
    }
    if (dialect_.isCpp) {
      return {"-D_GLIBCXX_SANITIZE_VECTOR"};
    }
    return {plan.units.size() > 1 ? "-fcommon" : "-fno-common"};
  }

  static std::string namesOfFiles(const Solution& solution) {
    std::string names;
    for (const auto* files : {&solution.files, &solution.spare}) {
      for (const auto& file : *files) {
        names += file.name + "\n";
      }
    }
    return names;
  }

  static void addPrograms(Programs programs, const std::string& name, Executable& harness) {
    for (std::size_t i = 0; i < programs.all.size(); ++i) {
      harness.files.push_back(
          {name + programSuffix(i), std::move(programs.all[i].files.front().bytes)});
    }
  }

  TrialKind kind_;
  const Dialect& dialect_;
  const std::function<Programs(const Setting&)>& build_;
};

}  // namespace

const Object& probeFor(TrialKind kind, const Setting& setting) {
  std::vector<std::string> command{"gcc", "-r", "-nostdlib", "-o", Toolchain::productPath()};
  command.emplace_back("probe.c");
  if (setting.dialect.isCpp) {
    command.insert(command.end(), {"-x", "c++", "thrown.cpp"});
  }
  command.emplace_back(kind == TrialKind::Snippets ? "snippet_main.c" : "google_test.cpp");
  auto& toolchain = setting.toolchain;
  return toolchain.madeOnce().get(joined(command), [&] {
    auto outcome =
        toolchain.runTool(command, {insideFile("probe.h"), insideFile("probe.c"),
                                    insideFile("thrown.cpp"), insideFile(command.back())});
    if (!outcome.succeeded()) {
      throw DiagnosticError({Message("the compiler failed"), {}, excerpt(outcome.err)});
    }
    return Object(std::move(outcome.collected), toolchain);
  });
}

Executable buildHarness(TrialKind kind, const Problem& problem, const Solution& solution,
                        const Dialect& dialect, Toolchain& toolchain,
                        const std::function<Programs(const Setting&)>& build) {
  const TrialHarness harness(kind, dialect, build);
  auto recipe = *solution.language;
  recipe.support = &harness;
  return toolchain.build(problem, solution, recipe);
}

}  // namespace grader::native
