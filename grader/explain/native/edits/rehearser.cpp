#include "grader/explain/native/edits/rehearser.hpp"

#include <algorithm>
#include <utility>

#include "grader/base/text/line_number.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/languages/native/build_flags.hpp"
#include "grader/run/case_runner.hpp"

namespace grader::native_edits {
namespace {

constexpr std::size_t bytesInProgram = 60'000;
constexpr std::size_t bytesOfSwitch = 30;
constexpr std::chrono::nanoseconds costOfByte{3000};
constexpr int mostTriesAtProgram = 5;

/// What the inside of a string literal stands for. Nothing if it has a rare escape.
std::optional<std::string> bytesOfLiteral(std::string_view inside) {
  constexpr std::string_view letters = "ntr\"'\\";
  constexpr std::string_view meanings = "\n\t\r\"'\\";
  std::string bytes;
  for (std::size_t i = 0; i < inside.size(); ++i) {
    const bool isEscape = inside[i] == '\\';
    const auto letter =
        isEscape && ++i < inside.size() ? letters.find(inside[i]) : std::string_view::npos;
    if (isEscape ? letter == std::string_view::npos : inside[i] == '"' || inside[i] == '\n') {
      return std::nullopt;
    }
    bytes += isEscape ? meanings[letter] : inside[i];
  }
  return bytes;
}

}  // namespace

Rehearser::Rehearser(const Subject& subject, const Survey& survey,
                     std::chrono::microseconds costOfBuild)
    : subject_(subject), survey_(survey), problem_(subject.problem()), costOfBuild_(costOfBuild) {
  // Only these runners let a run share its cells with us. Any other has each change built.
  isBroken_ = problem_.kind->name() != "program" && problem_.kind->name() != "function";
  problem_.memoryChecks = {};
  problem_.rules.clear();
  for (auto& [language, flags] : problem_.buildFlags) {
    flags = native::BuildFlags{flags}.lenient();
  }
}

std::optional<Rehearsal> Rehearser::rehearse(const Change& change,
                                             std::optional<std::size_t> index) {
  auto choice = asOtherText(change);
  std::shared_ptr<SwitchedProgram> program;
  if (choice) {
    program = anyProgram(index.has_value());
  } else if (index && change.site) {
    program = programWith(*index);
    choice = {.change = index};
  }
  const auto at = change.site && !(choice && !choice->change) ? survey_.sites[*change.site].start
                                                              : change.patches.front().start;
  if (!program || !isTouched(change.file, at)) {
    if (!anyProgram(false)) {
      return std::nullopt;
    }
    // A change that failed among the others would fail alone too.
    const bool isHopeless = choice && isTouched(change.file, at) && hasProgramOfChanges_;
    program = isHopeless ? nullptr : build({.fixed = change});
    if (!program) {
      throw CompileError(Message("does not compile"), {});
    }
    choice.reset();
  }
  return Rehearsal{.runner = countingRunner(program, choice.value_or(Choice()), first_, steps_),
                   .costOfRun = program->runner->costOfRun() / 20,  // It is meant for a JVM.
                   .costOfCase = program->runner->costOfInput(),
                   .costOfMaking = takeCost()};
}

std::optional<std::vector<bool>> Rehearser::sitesReached(const Case& test) {
  const auto program = anyProgram(true);
  if (!program) {
    return std::nullopt;
  }
  const auto runner = countingRunner(program, {}, program, steps_);
  CaseRunner(subject_.suite, *runner, subject_.solution.options).run(test);
  if (program->cells->steps() == 0) {
    return std::nullopt;
  }
  std::vector<bool> reached;
  for (std::size_t index = 0; index < survey_.sites.size(); ++index) {
    const auto& site = survey_.sites[index];
    reached.push_back(program->cells->reached(index) || !isTouched(site.file, site.start));
  }
  return reached;
}

bool Rehearser::isTouched(std::size_t file, std::size_t at) const {
  const auto& [name, text] = subject_.solution.files[file];
  return untouched_.empty() || !untouched_.contains({name, lineNumberAt(text, at)});
}

std::optional<Choice> Rehearser::asOtherText(const Change& change) const {
  std::map<std::size_t, std::vector<Patch>> patches;
  for (const auto& patch : change.patches) {
    const auto found = std::ranges::find_if(survey_.quoted, [&](const Quoted& quoted) {
      return quoted.isSwitchable && quoted.file == change.file && quoted.start <= patch.start &&
             patch.end <= quoted.end;
    });
    if (found == survey_.quoted.end()) {
      return std::nullopt;
    }
    patches[found - survey_.quoted.begin()].push_back(patch);
  }
  Choice choice;
  for (const auto& [index, own] : patches) {
    const auto& quoted = survey_.quoted[index];
    auto bytes = bytesOfLiteral(
        patched(subject_.solution.files[change.file].bytes, quoted.start, quoted.end, own));
    if (!bytes) {
      return std::nullopt;
    }
    choice.texts[index] = std::move(*bytes);
  }
  return choice;
}

std::shared_ptr<SwitchedProgram> Rehearser::anyProgram(bool withChanges) {
  if (!first_ && !isBroken_) {
    // Where any build is dear, one had better serve for all.
    const bool isDear = costOfBuild_ > bytesInProgram * costOfByte;
    first_ = build(withChanges || isDear ? nextContents(std::nullopt) : BuildContents());
    if (!first_ && !programs_.empty()) {
      first_ = build({});  // It still shows which lines are run.
    }
    isBroken_ = !first_;
  }
  return first_;
}

std::shared_ptr<SwitchedProgram> Rehearser::programWith(std::size_t change) {
  if (anyProgram(true) && !programs_.contains(change)) {
    build(nextContents(change));
  }
  return programs_[change];
}

BuildContents Rehearser::nextContents(std::optional<std::size_t> first) {
  BuildContents contents;
  std::size_t bytes = 0;
  const auto consider = [&](std::size_t index) {
    const auto& change = survey_.changes[index];
    if (change.site && !programs_.contains(index) && !asOtherText(change)) {
      const auto& site = survey_.sites[*change.site];
      bytes += site.end - site.start + bytesOfSwitch;
      contents.changes.insert(index);
      programs_[index] = nullptr;
    }
  };
  if (first) {
    consider(*first);
  }
  for (std::size_t index = 0; index < survey_.changes.size() && bytes < bytesInProgram; ++index) {
    consider(index);
  }
  unpaid_ += std::chrono::duration_cast<std::chrono::microseconds>(bytes * costOfByte);
  return contents;
}

std::shared_ptr<SwitchedProgram> Rehearser::build(BuildContents contents) {
  contents.untouched = untouched_;
  for (int tries = 0; tries < mostTriesAtProgram; ++tries) {
    unpaid_ += costOfBuild_;
    const SwitchedSources sources(subject_.solution, survey_, contents);
    auto program =
        std::make_shared<SwitchedProgram>(SwitchedProgram{std::make_shared<Cells>(survey_)});
    auto solution = subject_.solution;
    solution.files = sources.files();
    solution.probe = program->cells;
    program->cells->set({}, StepsOfOriginal::most);
    try {
      program->runner = subject_.runners(problem_, solution);
    } catch (const DiagnosticError& error) {
      if (contents.fixed || !sources.dropWhatFailed(error.diagnostic().log, contents)) {
        return nullptr;
      }
      continue;
    }
    untouched_ = contents.untouched;
    hasProgramOfChanges_ = hasProgramOfChanges_ || !contents.changes.empty();
    for (const auto change : contents.changes) {
      programs_[change] = program;
    }
    return program;
  }
  return nullptr;
}

}  // namespace grader::native_edits
