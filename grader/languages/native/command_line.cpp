#include "grader/languages/native/command_line.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include <fmt/core.h>

#include "grader/base/embedded.hpp"
#include "grader/languages/native/allowances.hpp"
#include "grader/languages/native/tracing.hpp"
#include "grader/languages/native/undefined_behaviour.hpp"
#include "grader/languages/sources.hpp"
#include "grader/languages/toolchain.hpp"

namespace grader::native {
namespace {

constexpr const char* zeroedLocals = "-ftrivial-auto-var-init=zero";

/// One program gets one verdict, and that of the unoptimised build which its author tried.
std::vector<std::string> predictableOptions() {
  return {zeroedLocals,
          "-fwrapv",
          "-fno-strict-aliasing",
          "-fno-aggressive-loop-optimizations",
          "-no-pie",
          "-Wl,--wrap=malloc",
          "-Wformat",
          "-Wvla",
          "-Wuninitialized",
          "-Wmaybe-uninitialized",
          fmt::format("-Wlarger-than={}", largeArray.count)};
}

std::vector<std::string> forcedHeader(Plan& plan, SourceFile header) {
  plan.put(header);
  return {"-include", std::move(header.name)};
}

std::string folderInBox(const std::string& file) {
  const auto folder = std::filesystem::path(file).parent_path().string();
  return folder.empty() ? "." : asArgument(folder);
}

/// Archives come both before the units, in case one holds the `main`, and after them.
std::vector<std::string> libraryOptions(const Plan& plan, bool onlyArchives) {
  std::vector<std::string> options;
  for (const auto& library : plan.libraries) {
    if (onlyArchives && extensionOf(library) != ".a") {
      continue;
    }
    const auto folder = folderInBox(library);
    if (isSharedLibrary(library)) {
      const auto data = sandbox::pathIn(sandbox::filesFolder, sandbox::dataFolder);
      extend(options, {"-L" + folder, "-l:" + std::filesystem::path(library).filename().string(),
                       "-Xlinker", fmt::format("-rpath={}/{}", data, folder)});
    } else {
      extend(options, {"-L" + folder, "-Xlinker", asArgument(library)});
    }
  }
  return options;
}

std::vector<std::string> inputsOf(const Plan& plan) {
  std::vector<std::string> inputs;
  const auto addUnits = [&](bool ours) {
    for (const auto& unit : plan.units) {
      if (isOurs(unit) == ours) {
        extend(inputs, unit.ends_with(".o") ? std::vector<std::string>{"-Xlinker", unit}
                                            : std::vector{asArgument(unit)});
      }
    }
  };
  addUnits(true);
  extend(inputs, plan.units.empty() ? std::vector<std::string>() : libraryOptions(plan, true));
  addUnits(false);
  return inputs;
}

std::vector<std::string> watchOptions(const Plan& plan) {
  std::vector<std::string> options{"-O0", "-gdwarf-4", "-DGRADER_WATCHED", "-fno-sanitize=all"};
  if (plan.watch == Watch::Sanitizer) {
    extend(options, {"-fsanitize=address,bounds", "-fno-sanitize-recover=all"});
  }
  return options;
}

}  // namespace

std::vector<std::string> includeFolders(const Plan& plan, const std::string& providedOption) {
  std::set<std::string> teachers;
  std::set<std::string> students;
  for (const auto& file : plan.files) {
    if (isProvided(file.name)) {
      teachers.insert({"provided", folderInBox(file.name)});
    } else if (isStudents(file.name) && std::ranges::count(plan.libraries, file.name) == 0) {
      students.insert(folderInBox(file.name));
    }
  }
  std::vector<std::string> options;
  for (const auto& folder : teachers) {
    extend(options, {providedOption, folder});
  }
  // With several folders, which is meant is for `findHeaders` to say.
  if (!teachers.empty() && students.size() == 1) {
    extend(options, {"-iquote", *students.begin()});
  }
  return options;
}

CommandLine::CommandLine(const Problem& problem, const Language& recipe, const Dialect& dialect)
    : dialect_(dialect),
      isOurs_(recipe.compile == dialect.compile),
      watchesUnsetValues_(problem.memoryChecks.uninitialised),
      flags_{buildFlagsOf(problem, recipe)},
      predictable_(predictableOptions()) {
  extend(predictable_, dialect.options);
  if (flags_.makesSomeWarningsErrors() || flags_.namesStandard() || flags_.has("-Wnarrowing")) {
    std::erase(predictable_, "-Wno-narrowing");
  }
  if (!isOurs_) {
    std::ranges::copy_if(recipe.compile, std::back_inserter(borrowed_), [](const auto& option) {
      return option.starts_with("-std=") ||
             (option.size() > 2 && option[0] == '-' &&
              std::string_view("IDLl").find(option[1]) != std::string_view::npos);
    });
  }
}

bool CommandLine::forget(const std::vector<std::string>& unknown) {
  return std::erase_if(predictable_, [&](const std::string& option) {
           return std::ranges::count(unknown, option) > 0;
         }) > 0;
}

std::vector<std::string> CommandLine::start() const {
  return {dialect_.compile[0], dialect_.compile[1], "-o", Toolchain::productPath()};
}

std::vector<std::string> CommandLine::ourOptions(Plan& plan) const {
  auto options = predictable_;
  if (!plan.firstHeader.empty()) {
    extend(options, {"-include", plan.firstHeader});
  }
  // Otherwise the zeroing stays, or what was never set would show as some other fault.
  const bool looksForUnset = plan.watch == Watch::Valgrind && watchesUnsetValues_;
  if (looksForUnset || flags_.has("-m32")) {
    std::erase_if(options, [](const auto& option) { return option.starts_with("-Wl,--wrap"); });
  } else {
    const std::string object = dialect_.isCpp ? "zeroed_heap.c++.o" : "zeroed_heap.c.o";
    plan.put({".grader/" + object, std::string(embeddedFile(object))});
    extend(options, {"-Xlinker", ".grader/" + object});
  }
  // No warning exempts the large arrays of a part that is built apart, as it does a student's.
  if (looksForUnset || plan.isApart) {
    std::erase(options, zeroedLocals);
  }
  extend(options, forcedHeader(plan, allowancesHeader(plan)));
  return options;
}

std::vector<std::string> CommandLine::options(Plan& plan) const {
  plan.put(allowancesHeader(plan));
  auto options =
      isOurs_ || plan.watch != Watch::None ? ourOptions(plan) : std::vector<std::string>();
  if (const auto folders = includeFolders(plan); !folders.empty()) {
    extend(options, folders);
    options.push_back(fmt::format("-fmacro-prefix-map={}=", providedFolder));
  }
  if (plan.firstMainWins) {
    // What only a losing `main` calls need not exist.
    extend(options, {"-ffunction-sections", "-Wl,--gc-sections"});
    extend(options, forcedHeader(plan, {".grader/weak_main.h",
                                        "#pragma GCC system_header\n#pragma weak main\n"}));
  }
  if (flags_.has("-fsanitize=") && plan.watch == Watch::None) {
    extend(options,
           forcedHeader(plan, {".grader/sanitizer_options.h",
                               std::string(embeddedFile("languages/native/sanitizer_options.h"))}));
  }
  extend(options, plan.options);
  if (!plan.libraries.empty()) {
    options.emplace_back("-Wl,--start-group");
    extend(options, libraryOptions(plan, false));
    options.emplace_back("-Wl,--end-group");
  }
  if (!plan.isApart || plan.apart.empty()) {
    extend(options, flags_.has(tracedFlag) ? tracingOptions(plan) : std::vector<std::string>());
    extend(options, flags_.lenient());
  }
  return options;
}

std::vector<std::string> CommandLine::toBuild(Plan& plan) const {
  std::vector<std::string> command;
  for (const auto& word : dialect_.compile) {
    if (word == "{sources}") {
      extend(command, inputsOf(plan));
    } else {
      command.push_back(word == "{program}" ? Toolchain::productPath() : word);
    }
  }
  extend(command, borrowed_);
  extend(command, options(plan));
  if (flags_.has(tracedFlag)) {
    std::erase(command, "-s");
  }
  if (plan.watch != Watch::None) {
    std::erase_if(command, [](const auto& word) { return word == "-s" || word == "-static"; });
    extend(command, watchOptions(plan));
  }
  return command;
}

std::vector<std::string> CommandLine::toInspect(Plan& plan) const {
  auto command = start();
  if (!isOurs_) {
    extend(command, dialect_.options);
    extend(command, borrowed_);
  }
  extend(command, options(plan));
  return command;
}

std::vector<std::string> CommandLine::toJudge(Plan& plan) const {
  auto command = start();
  extend(command, borrowed_);
  if (!plan.firstHeader.empty()) {
    extend(command, {"-include", plan.firstHeader});
  }
  extend(command, forcedHeader(plan, allowancesHeader(plan)));
  extend(command, includeFolders(plan));
  extend(command, plan.options);
  extend(command, flags_.all);
  return command;
}

}  // namespace grader::native
