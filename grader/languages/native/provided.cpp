#include "grader/languages/native/provided.hpp"

#include <algorithm>
#include <filesystem>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/languages/sources.hpp"

namespace grader::native {
namespace {

namespace fs = std::filesystem;

bool isLibraryFile(const SourceFile& file, const Language& language) {
  return std::ranges::count(language.libraries, extensionOf(file.name)) > 0 ||
         isSharedLibrary(file.name);
}

/// Whether the teacher gave this language a source by the same name.
bool hasTwin(const SourceFile& file, const Language& language, const Problem& problem) {
  return std::ranges::any_of(problem.provided, [&](const SourceFile& other) {
    return language.compiles(other.name) &&
           fs::path(other.name).replace_extension() == fs::path(file.name).replace_extension();
  });
}

/// C++ takes a C source too.
bool isUnitFor(const Language& language, const SourceFile& file, const Problem& problem) {
  return language.compiles(file.name) ||
         (extensionOf(file.name) == ".c" && !hasTwin(file, language, problem));
}

/// What `make` left beside a source.
bool isLeftoverObject(const SourceFile& file, const Language& language, const Problem& problem) {
  return extensionOf(file.name) == ".o" &&
         std::ranges::any_of(problem.provided, [&](const SourceFile& other) {
           return isUnitFor(language, other, problem) &&
                  fs::path(other.name).stem() == fs::path(file.name).stem();
         });
}

bool isForCompiler(const Language& language, const SourceFile& file, const Problem& problem) {
  return isUnitFor(language, file, problem) || language.includes(file.name) ||
         std::ranges::count(words(".hxx .h++ .inc .inl .ipp .tpp .tcc .def"),
                            extensionOf(file.name)) > 0;
}

SourceFile inProvidedFolder(const SourceFile& file, const Language& language) {
  return decodedSources({{std::string(providedFolder) + file.name, file.bytes}}, language).front();
}

bool missesAFile(const Remark& error) {
  return error.text.ends_with("No such file or directory");
}

[[noreturn]] void throwProvidedIsBroken(const Remark& error, const CompilerLog& log) {
  throw DiagnosticError({Message("the problem's own file {} does not compile", error.place.file),
                         {.file = error.place.file, .line = error.place.line},
                         excerpt(log.shown)});
}

/// Links an empty program with all of the teacher's that needs nothing of the student's.
void throwIfSettingsFail(const Plan& plan, Compiler& compiler) {
  auto probe = teachersPart(plan);
  probe.options = {"-w", "-fpermissive", "-Wl,--unresolved-symbols=ignore-all"};
  probe.libraries = plan.libraries;
  for (const auto& library : plan.libraries) {
    probe.put(*plan.find(library));
  }
  probe.units = {".grader/probe.c"};
  probe.put({probe.units.front(), "#pragma weak main\nint main(void) { return 0; }\n"});
  std::ranges::copy_if(plan.units, std::back_inserter(probe.units), [&](const std::string& unit) {
    return isProvided(unit) && compiler.isCompiledOnce(unit, plan);
  });
  if (probe.units.size() == 1 && plan.libraries.empty() &&
      compiler.commandLine().flags().all.empty()) {
    return;
  }
  if (const auto& outcome = compiler.buildApart(probe); !outcome.succeeded()) {
    throw DiagnosticError({Message("no program builds with the problem's own flags and files"),
                           {},
                           excerpt(CompilerLog(outcome.err).shown)});
  }
}

/// What the compiler says of a provided file without the student's.
CompilerLog logOfAlone(const std::string& file, const Plan& plan, const Dialect& dialect,
                       Compiler& compiler) {
  auto alone = teachersPart(plan);
  alone.units = {file};
  alone.options = {"-fsyntax-only", "-w"};
  CompilerLog log(compiler.buildApart(alone).err);
  if (log.errors.empty() || missesAFile(log.errors.front())) {
    return log;
  }
  // A header may count on those that come before it.
  for (const auto* headers : {&dialect.leakedHeaders, &dialect.library}) {
    for (const auto& header : *headers) {
      extend(alone.options, {"-include", header});
    }
  }
  return compiler.buildApart(alone).succeeded() ? CompilerLog() : log;
}

}  // namespace

Solution withoutProvided(Solution solution, const Problem& problem) {
  const auto home = fs::path(solution.files.front().name).parent_path();
  // The student's project may lie in a folder, at any level above its first file.
  const auto isReplaced = [&](const SourceFile& own) {
    return std::ranges::any_of(problem.provided, [&](const SourceFile& file) {
      const auto folder = own.name.substr(0, own.name.size() - file.name.size());
      return ("/" + own.name).ends_with("/" + file.name) &&
             ((home / "").string().starts_with(folder) || ("/" + folder).ends_with("/provided/"));
    });
  };
  std::erase_if(solution.files, isReplaced);
  std::erase_if(solution.spare, isReplaced);
  if (solution.files.empty()) {
    throw CompileError(Message("only files that the problem provides were handed in"));
  }
  return solution;
}

void addProvided(Plan& plan, const Problem& problem, const Language& language) {
  std::vector<std::string> units;
  for (const auto& file : problem.provided) {
    if (isLibraryFile(file, language) && !isLeftoverObject(file, language, problem)) {
      plan.put(file);
      plan.libraries.push_back(file.name);
    } else if (isForCompiler(language, file, problem)) {
      const auto source = inProvidedFolder(file, language);
      plan.put(source);
      if (isUnitFor(language, file, problem)) {
        units.push_back(source.name);
      }
    }
  }
  std::ranges::stable_partition(units, [](const fs::path& unit) { return unit.stem() == "main"; });
  plan.units.insert(plan.units.begin(), units.begin(), units.end());
  plan.firstMainWins = !units.empty() || !plan.libraries.empty();
}

std::vector<SourceFile> otherProvidedFiles(const Problem& problem, const Language& language) {
  constexpr Bytes maxIncluded = kibibytes(64);
  std::vector<SourceFile> files;
  for (const auto& file : problem.provided) {
    if (!isLibraryFile(file, language) && !isForCompiler(language, file, problem) &&
        file.bytes.size() <= maxIncluded.count) {
      files.push_back({std::string(providedFolder) + file.name, file.bytes});
    }
  }
  return files;
}

bool renameLeftoverMain(Plan& plan, const CompilerLog& log) {
  const auto isAboutMain = [](const Remark& remark) { return remark.name() == "main"; };
  if (std::ranges::none_of(log.errors, isAboutMain)) {
    return false;
  }
  std::vector<Remark> mains;
  std::ranges::copy_if(log.errors, std::back_inserter(mains), isAboutMain);
  std::ranges::copy_if(log.notes, std::back_inserter(mains), isAboutMain);
  const auto inStudents = std::ranges::find_if(
      mains, [](const Remark& remark) { return isStudents(remark.place.file); });
  if (inStudents == mains.end() || std::ranges::none_of(mains, [](const Remark& remark) {
        return isProvided(remark.place.file);
      })) {
    return false;
  }
  std::string line(plan.lineAt(inStudents->place));
  const auto at = line.find("main", plan.offsetAt(inStudents->place));
  if (at != std::string::npos) {
    plan.replaceLine(inStudents->place, line.replace(at, 1, "graderStudentsM"));
  }
  return at != std::string::npos;
}

void throwIfTeachersFault(const Build& failed, const Dialect& dialect, Compiler& compiler) {
  const auto& plan = failed.plan;
  throwIfSettingsFail(plan, compiler);
  if (failed.log.errors.empty() || !isProvided(failed.log.errors.front().place.file)) {
    return;
  }
  const auto& error = failed.log.errors.front();
  const auto alone = logOfAlone(error.place.file, plan, dialect, compiler);
  if (alone.errors.empty()) {
    return;
  }
  if (!missesAFile(alone.errors.front())) {
    throwProvidedIsBroken(alone.errors.front(), alone);
  }
  // It needs a file of the student's, so only its own slips of syntax can be told apart.
  const auto isSound = [&](const SourceFile& file) {
    return !isStudents(file.name) || std::ranges::count(plan.libraries, file.name) > 0 ||
           compiler.inspect(plan, file.name, {"-fsyntax-only", "-w"}).succeeded();
  };
  if (error.isAboutSyntax() && std::ranges::all_of(plan.files, isSound)) {
    throwProvidedIsBroken(error, failed.log);
  }
}

}  // namespace grader::native
