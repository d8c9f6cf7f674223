#include "grader/languages/native/trials/test_compiler.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "grader/base/system/digest.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/languages/native/trials/blame.hpp"
#include "grader/languages/native/trials/leaving_out.hpp"
#include "grader/languages/native/trials/places.hpp"
#include "grader/languages/native/trials/standard_names.hpp"
#include "grader/languages/sources.hpp"

namespace grader::native {
namespace {

constexpr const char* libraryHeader = ".grader/library.h";

/// With a log that we write, since the compiler's quotes the tests.
[[noreturn]] void refuseWithoutQuoting(const Build& failed) {
  std::string log;
  for (const auto& error : failed.log.errors) {
    const auto& place = error.place;
    if (isInStudentsFile(error, failed.plan)) {
      log += fmt::format("{}:{}:{}: error: {}\n{:5} | {}\n", place.file, place.line, place.column,
                         error.text, place.line, failed.plan.lineAt(place));
    }
  }
  throw CompileError({Message("does not compile"),
                      {},
                      excerpt(log.empty() ? firstErrorIn(failed.outcome.err) : trimmedEnd(log))});
}

[[noreturn]] void refuseReference(const Build& failed) {
  const auto plain = [](const std::string& text) { return replaced(text, testsFolder, "tests/"); };
  Place place;
  if (const auto blames = blamesIn(failed.outcome.err); !blames.empty()) {
    place = blames.front().trail.front();
    place.file = plain(place.file);
  }
  throw CompileError({Message("{}", excerpt(failed.log.errors.front().text)), place,
                      excerpt(plain(failed.log.shown))});
}

/// Tests often lean on the reference's header, for what it includes and its `using namespace std`.
/// Returns whether the plan changed.
bool supplyLibrary(Plan& plan, const CompilerLog& log, const Dialect& dialect) {
  const auto* known = plan.find(libraryHeader);
  auto text = known != nullptr ? known->bytes : "";
  const auto before = text.size();
  for (const auto& error : log.errors) {
    const bool missesName = missesEverydayName(error);
    if (!error.place.file.starts_with(testsFolder) ||
        !(missesName || missesStandardHeader(error))) {
      continue;
    }
    if (text.empty()) {
      extend(plan.options, {"-include", libraryHeader});
      for (const auto& header : commonHeaders(dialect)) {
        text += fmt::format("#if __has_include(<{0}>)\n#include <{0}>\n#endif\n", header);
      }
    }
    if (const auto line = "using std::" + error.quoted() + ";\n";
        missesName && !contains(text, line)) {
      text += line;
    }
  }
  if (text.size() > before) {
    plan.put({libraryHeader, text});
  }
  return text.size() > before;
}

std::string digestOf(const Plan& plan, const Setting& setting) {
  Digest digest;
  digest.add(joined(setting.command())).add(joined(setting.recipe.compile)).add(plan.units.front());
  for (const auto& file : plan.files) {
    digest.add(file.name).add(file.bytes);
  }
  return digest.hex();
}

}  // namespace

/// With only those of the student's files that the unit is likely to read. If they are the same as
/// the reference's or the starter's, it is compiled once for all.
Unit TestCompiler::firstTry(const TestUnit& unit) const {
  const auto included = planner_.studentsFilesIn(unit.includes);
  auto plan = planner_.planFor(unit);
  std::erase_if(plan.files, [&](const SourceFile& file) {
    return isStudents(file.name) && std::ranges::count(included, file.name) == 0 &&
           (included.empty() || isSourcePlace(file.name));
  });
  const auto make = [&] { return Unit(cpp_.tryOnce(plan), cpp_.toolchain); };
  const bool isCommon = std::ranges::all_of(plan.files, [&](const SourceFile& file) {
    return !isStudents(file.name) || isTeachersText(file);
  });
  return isCommon ? cpp_.toolchain.madeOnce().get("tests " + digestOf(plan, cpp_), make) : make();
}

/// The reference is built first, so it is the first to ask about its own files.
bool TestCompiler::isTeachersText(const SourceFile& file) const {
  return cpp_.toolchain.madeOnce().get("is the teacher's " + Digest().add(file.bytes).hex(), [&] {
    const auto starter = decodedSources(cpp_.problem.starter, cpp_.recipe);
    return isReference_ || std::ranges::count(starter, file.bytes, &SourceFile::bytes) > 0;
  });
}

/// Compiles the student's side of `unit` with no test in sight, so that its errors can be shown
/// whole. Returns the unit's plan with whatever that took.
Plan TestCompiler::mendedByItself(const TestUnit& unit) const {
  const auto whole = planner_.planFor(unit);
  auto plan = whole;
  const auto isTest = [&](const SourceFile& file) { return planner_.isTest(file.name); };
  std::erase_if(plan.files, isTest);
  plan.units = {".grader-solution.cpp"};
  plan.put({plan.units.front(), planner_.includesOf(unit)});
  plan.options.emplace_back("-fsyntax-only");
  auto build = cpp_.builder().tryEverything(cpp_.withHeadStart(plan));
  // What lets a student have an own `y1` must come before the library's headers.
  if (!build.succeeded() && !build.plan.allowances.empty()) {
    plan.firstHeader.clear();
    build = cpp_.builder().tryEverything(plan);
  }
  if (!build.succeeded()) {
    cpp_.refuse(std::move(build));
  }
  plan = std::move(build.plan);
  std::erase(plan.options, "-fsyntax-only");
  plan.units = whole.units;
  std::ranges::copy_if(whole.files, std::back_inserter(plan.files), isTest);
  return plan;
}

/// GoogleTest's header comes first, and would make up for an `#include` that the student forgot.
/// So the unit is read once more as it is written, as far as that header.
void TestCompiler::checkEarlyIncludes(Plan plan, const TestUnit& unit) const {
  if (plan.firstHeader.empty() || planner_.studentsFilesIn(unit.earlyIncludes()).empty()) {
    return;
  }
  plan.firstHeader.clear();
  plan.put({libraryHeader, ""});
  for (const auto& name : unit.includes) {
    if (name.starts_with("gtest/") || name.starts_with("gmock/")) {
      plan.put({".grader/stop/" + name, "static_assert(false, \"no further\");\n"});
    }
  }
  plan.options.insert(plan.options.end(), {"-fsyntax-only", "-fmax-errors=1", "-I.grader/stop"});
  const auto isFine = [](const Build& build) {
    return std::ranges::none_of(
        build.log.errors, [&](const Remark& error) { return isInStudentsFile(error, build.plan); });
  };
  if (isFine(cpp_.builder().tryOnce(plan))) {
    return;
  }
  for (const auto& header : cpp_.dialect.leakedHeaders) {
    plan.options.insert(plan.options.end(), {"-include", header});
  }
  if (const auto build = cpp_.builder().tryOnce(plan); !isFine(build)) {
    refuseWithoutQuoting(build);
  }
}

std::optional<Unit> TestCompiler::compileWhatCan(const TestUnit& unit, Build failed) {
  auto build = std::move(failed);
  // A brace that the student left open shows as a slip of syntax in the tests.
  if (std::ranges::any_of(build.log.errors, [](const Remark& error) {
        return !error.place.file.starts_with(testsFolder) || error.isAboutSyntax();
      })) {
    build = cpp_.tryOnce(mendedByItself(unit));
  }
  while (!build.succeeded()) {
    if (build.outcome.ending != sandbox::Ending::Exited || build.log.errors.empty()) {
      throw DiagnosticError(Message("the compiler failed"));
    }
    if (isReference_) {
      refuseReference(build);
    }
    if (supplyLibrary(build.plan, build.log, cpp_.dialect)) {
      build = cpp_.tryOnce(std::move(build.plan));
      continue;
    }
    firstError_ = firstError_.empty() ? firstErrorIn(build.outcome.err) : firstError_;
    if (!leaveOutBlamed(build.plan, build.outcome.err)) {
      if (isInStudentsFile(build.log.errors.front(), build.plan)) {
        refuseWithoutQuoting(build);
      }
      return std::nullopt;
    }
    build = cpp_.tryOnce(std::move(build.plan));
  }
  return Unit(std::move(build), cpp_.toolchain);
}

std::optional<Object> TestCompiler::compile(const TestUnit& unit) {
  std::optional compiled = firstTry(unit);
  if (!compiled->object) {
    compiled = compileWhatCan(unit, std::move(compiled->build));
  }
  if (!compiled) {
    return std::nullopt;
  }
  checkEarlyIncludes(compiled->build.plan, unit);
  noteUseOf(compiled->build, notes_);
  return std::move(compiled->object);
}

}  // namespace grader::native
