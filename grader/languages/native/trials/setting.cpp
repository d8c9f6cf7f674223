#include "grader/languages/native/trials/setting.hpp"

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <memory>
#include <stdexcept>

#include "grader/base/text/strings.hpp"
#include "grader/languages/native/trials/blame.hpp"
#include "grader/languages/native/undefined_behaviour.hpp"

namespace grader::native {
namespace {

/// It costs as much as four builds save, and `check` seldom makes more than five.
constexpr int usesToPrecompile = 6;

}  // namespace

void Setting::makeForTrials() {
  const bool isOurCommand = recipe.compile == dialect.compile;
  for (auto* command : {&dialect.compile, &recipe.compile}) {
    std::erase(*command, "-s");
    extend(*command, {"-gdwarf-4", "-g1"});  // In version 5, addr2line mistakes the first file.
  }
  std::ranges::replace(dialect.compile, std::string("-O2"), "-O0");
  if (isOurCommand) {
    recipe.compile = dialect.compile;
  }
}

Plan Setting::firstPlan() const {
  auto plan = builder().firstPlan();
  plan.units.clear();
  plan.firstMainWins = false;
  plan.watch = watch;
  return plan;
}

Plan Setting::planFor(const std::string& unit) const {
  auto plan = firstPlan();
  plan.units = {unit};
  plan.options = options;
  plan.options.emplace_back("-c");
  return plan;
}

std::vector<std::string> Setting::command() const {
  Plan plan{.options = options, .watch = watch};
  return CommandLine(problem, recipe, dialect).toBuild(plan);
}

Plan Setting::withHeadStart(Plan plan) const {
  const auto* first = plan.find(plan.firstHeader);
  if (first == nullptr || recipe.compile != dialect.compile) {
    return plan;
  }
  const SourceFile header{"first.h", first->bytes};
  auto making = command();
  // Those headers come after it in every build.
  for (auto at = making.begin(); (at = std::find(at, making.end(), "-include")) != making.end();) {
    at = making.erase(at, at + 2);
  }
  extend(making, {blameUsersOfMacros, "-fno-builtin", "-c", "-x", "c++-header", header.name});
  const auto key = joined(making) + header.bytes;
  auto& uses = *toolchain.madeOnce().get("uses of " + key,
                                         [] { return std::make_shared<std::atomic<int>>(); });
  if (++uses < usesToPrecompile) {
    return plan;
  }
  const auto& folder = toolchain.madeOnce().get(key, [&] {
    std::vector files{header};
    // If it cannot be made, GCC reads the header itself.
    if (auto outcome = toolchain.runTool(making, files); outcome.succeeded()) {
      files.push_back({header.name + ".gch", std::move(outcome.collected)});
    }
    return std::make_shared<const sandbox::SharedFolder>(".grader-first", files);
  });
  plan.firstHeader = folder->name() + "/" + header.name;
  plan.shared.push_back(folder);
  return plan;
}

Build Setting::tryOnce(Plan plan) const {
  return builder().tryOnce(withHeadStart(std::move(plan)));
}

void Setting::refuse(Build failed) const {
  std::string shown;  // Without the way there through files of ours.
  for (const auto line : lines(failed.log.shown)) {
    shown += contains(line, " from .grader") ? "" : std::string(line) + "\n";
  }
  failed.log.shown = std::move(shown);
  builder().finish(std::move(failed));
  throw std::logic_error("a failed build was not refused");
}

void startWith(const std::string& text, Plan& plan) {
  plan.firstHeader = ".grader/first.h";
  plan.put({plan.firstHeader, text});
}

void addNotes(const Executable& part, Executable& whole) {
  const auto addNew = [](auto& list, const auto& more, const auto& keyOf) {
    for (const auto& item : more) {
      if (std::ranges::count(list, keyOf(item), keyOf) == 0) {
        list.push_back(item);
      }
    }
  };
  addNew(whole.warnings, part.warnings, [](const Diagnostic& it) { return describe(it); });
  addNew(whole.spareUsed, part.spareUsed, std::identity());
}

void noteUseOf(const Build& part, Executable& whole) {
  Executable notes{.warnings = chanceWarnings(part.log, part.plan)};
  std::erase_if(notes.warnings, [&](const Diagnostic& it) {
    return !part.plan.isTraced && !isStudents(it.place.file);
  });
  std::ranges::transform(part.plan.files, std::back_inserter(notes.spareUsed), &SourceFile::name);
  addNotes(notes, whole);
}

std::vector<std::string> dependenciesIn(std::string_view rule) {
  const auto text = replaced(replaced(rule, "\\\n", " "), "\\ ", "\1");
  std::vector<std::string> files;
  for (const auto word : words(text)) {
    files.push_back(std::filesystem::path(replaced(word, "\1", " ")).lexically_normal());
  }
  // The first two are the object and the unit.
  files.erase(files.begin(), files.begin() + std::min<std::ptrdiff_t>(2, std::ssize(files)));
  return files;
}

}  // namespace grader::native
