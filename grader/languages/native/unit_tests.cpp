#include "grader/languages/native/unit_tests.hpp"

#include <algorithm>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/languages/native/trials/harness.hpp"
#include "grader/languages/native/trials/linker.hpp"
#include "grader/languages/native/trials/places.hpp"
#include "grader/languages/native/trials/test_compiler.hpp"
#include "grader/languages/sources.hpp"
#include "grader/languages/table.hpp"
#include "grader/languages/trials/support.hpp"

namespace grader::native {
namespace {

using Objects = std::vector<Object>;

const Language& builtinCpp() {
  static const auto all = builtinLanguages();
  return *std::ranges::find(all, "C++", &Language::name);
}

Framework frameworkCalled(const std::string& library, Toolchain& toolchain) {
  const auto& isInstalled = toolchain.madeOnce().get("has " + library, [&] {
    const auto& compiler = builtinCpp().compile.front();
    const auto source =
        "#if __has_include(<" + library + "/" + library + ".h>)\nint main;\n#endif\n";
    return sandbox::findCommand(compiler) && toolchain
                                                 .runTool({compiler, "-o", Toolchain::productPath(),
                                                           "-x", "c", "is.c", "-l" + library},
                                                          {{"is.c", source}})
                                                 .succeeded();
  });
  return {library == "gtest" ? "GoogleTest" : "GoogleMock", "g++ lib" + library + "-dev",
          isInstalled};
}

/// Each file of tests is a program of its own, as its helpers may share their names with another's.
/// They are one if they depend on each other, or on the `main` of one of them, and do not clash.
std::vector<Objects> programsOf(Objects objects) {
  Objects helpers;
  Objects tests;
  for (auto& object : objects) {
    (object.hasTests() ? tests : helpers).push_back(std::move(object));
  }
  bool clash = false;
  bool depend = false;
  for (const auto& a : tests) {
    for (const auto& b : tests) {
      clash = clash || (&a != &b && !sharedSymbols(a.strong, b.strong).empty());
      depend = depend || b.strong.contains("main") || !sharedSymbols(a.needed, b.strong).empty();
    }
  }
  std::vector<Objects> programs;
  for (auto& object : tests) {
    if (programs.empty() || clash || !depend) {
      programs.emplace_back();
    }
    programs.back().push_back(std::move(object));
  }
  for (auto& program : programs) {
    program.insert(program.end(), helpers.begin(), helpers.end());
  }
  return programs;
}

class TestsBuilder {
 public:
  TestsBuilder(const Setting& setting, const Dialect& cpp, const UnitTests& tests, bool isReference)
      : own_(withStarterHeaders(setting)),
        cpp_(forCpp(own_, cpp)),
        places_(tests.places),
        files_(testFilesOf(tests, builtinCpp(), setting.toolchain)),
        isReference_(isReference),
        units_(own_) {}

  Programs build() {
    const auto options = linkOptions();
    const TestPlanner planner(cpp_, !own_.dialect.isCpp, files_, places_);
    TestCompiler compiler(cpp_, planner, isReference_);
    Objects objects;
    for (const auto& unit : files_.units) {
      if (auto object = compiler.compile(unit)) {
        objects.push_back(std::move(*object));
      }
    }
    Programs programs{.whyAbsent = compiler.firstError().empty()
                                       ? "GoogleTest has no test of this name with this solution"
                                       : compiler.firstError()};
    const auto named = planner.namedUnits();
    if (!compiler.firstError().empty()) {
      refuseBroken(named);
    }
    auto likely = named;
    if (!own_.dialect.isCpp) {  // Any of its names could be the library's too.
      likely.insert(likely.end(), units_.plain().begin(), units_.plain().end());
    }
    for (auto& program : programsOf(std::move(objects))) {
      program.push_back(probeFor(TrialKind::Tests, cpp_));
      auto linked = linkTrials(std::move(program), options, units_, likely, cpp_);
      if (!linked.absent.empty()) {
        explainAbsences(linked, named);
      }
      programs.all.push_back(std::move(linked.program));
    }
    if (programs.all.empty()) {
      throw CompileError({isReference_ ? Message("no file has a test of GoogleTest's")
                                       : Message("does not compile"),
                          {},
                          compiler.firstError()});
    }
    programs.notes = compiler.notes();
    return programs;
  }

 private:
  /// Students often hand in only the file that they changed.
  static Setting withStarterHeaders(Setting setting) {
    auto& solution = setting.solution;
    for (auto& file : decodedSources(setting.problem.starter, setting.recipe)) {
      if (setting.recipe.includes(file.name) && filesByName({file.name}, solution).empty()) {
        solution.spare.push_back(std::move(file));
      }
    }
    return setting;
  }

  static Setting forCpp(Setting setting, const Dialect& cpp) {
    if (!setting.dialect.isCpp) {
      std::ranges::copy_if(buildFlagsOf(setting.problem, setting.recipe),
                           std::back_inserter(setting.options), [](const std::string& flag) {
                             return flag.size() > 2 &&
                                    (flag.starts_with("-D") || flag.starts_with("-I"));
                           });
      setting.options.emplace_back("-fpermissive");  // C needs no cast after `malloc`.
      setting.recipe = builtinCpp();
      setting.dialect = cpp;
      setting.makeForTrials();
    }
    return setting;
  }

  /// Throws if a library is missing.
  std::vector<std::string> linkOptions() const {
    std::vector<std::string> options{"-Wl,--wrap=_ZN7testing8UnitTest3RunEv", "-pthread"};
    for (const std::string library : {"gmock", "gtest"}) {
      if (library == "gmock" && std::ranges::none_of(files_.units, [&](const TestUnit& unit) {
            return unit.uses(library);
          })) {
        continue;
      }
      if (const auto framework = frameworkCalled(library, own_.toolchain); !framework.isInstalled) {
        throw DiagnosticError(Message("{} is not installed; on Debian its package is {}",
                                      framework.name, framework.packages));
      }
      options.push_back("-l" + library);
    }
    if (!own_.dialect.isCpp) {
      std::ranges::copy_if(buildFlagsOf(own_.problem, own_.recipe), std::back_inserter(options),
                           [](const std::string& flag) {
                             return flag.starts_with("-l") || flag.starts_with("-L") ||
                                    flag.starts_with("-Wl,") || flag.starts_with("-fsanitize");
                           });
    }
    return options;
  }

  void refuseBroken(const std::vector<std::string>& names) {
    for (const auto& name : names) {
      units_.refuseIfBroken(name);
    }
  }

  /// Throws if the file that should define them does not compile.
  void explainAbsences(Linked& linked, const std::vector<std::string>& named) {
    const bool foundNoSource =
        std::ranges::any_of(places_, isSourcePlace) &&
        std::ranges::none_of(linked.units, [](const std::string& it) { return isStudents(it); });
    refuseBroken(isReference_ || (named.empty() && foundNoSource) ? units_.plain() : named);
    if (isReference_) {
      throw CompileError(Message("nothing defines {}", joined(linked.absent)));
    }
    for (const auto& name : units_.plain()) {
      if (isStudents(name) && units_.isBroken(name)) {
        linked.program.warnings.push_back({Message("{} does not compile, and was left out", name),
                                           {},
                                           excerpt(units_[name].build.log.shown)});
      }
    }
  }

  Setting own_;  ///< In the solution's language.
  Setting cpp_;
  const std::vector<std::string>& places_;
  const TestFiles& files_;
  bool isReference_;
  Units units_;
};

class GoogleTests : public UnitTestSupport {
 public:
  explicit GoogleTests(const Dialect& dialect) : dialect_(dialect) {}

  bool runsTestsApart() const override { return true; }

  std::vector<Framework> frameworks(Toolchain& toolchain) const override {
    if (!dialect_.isCpp) {
      return {frameworkCalled("gtest", toolchain)};
    }
    return {frameworkCalled("gtest", toolchain), frameworkCalled("gmock", toolchain)};
  }

  TrialProgram build(const Problem& problem, const UnitTests& tests, const Solution& solution,
                     bool isReference, Toolchain& toolchain) const override {
    const auto& cpp = dynamic_cast<const GoogleTests&>(*builtinCpp().unitTests).dialect_;
    auto executable = buildHarness(TrialKind::Tests, problem, solution, dialect_, toolchain,
                                   [&](const Setting& setting) {
                                     return TestsBuilder(setting, cpp, tests, isReference).build();
                                   });
    for (const auto& [name, bytes] : testFilesOf(tests, builtinCpp(), toolchain).data) {
      const auto path = sandbox::pathIn(sandbox::dataFolder, name);
      std::erase_if(executable.files, [&](const SourceFile& file) {
        return (file.name + "/").starts_with(path + "/") || path.starts_with(file.name + "/");
      });
      executable.files.push_back({path, bytes});
    }
    return {std::move(executable)};
  }

 private:
  const Dialect& dialect_;
};

}  // namespace
}  // namespace grader::native

namespace grader {

const UnitTestSupport* nativeUnitTests(const Dialect& dialect) {
  return &native::supportFor<native::GoogleTests>(dialect);
}

}  // namespace grader
