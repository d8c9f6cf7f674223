#include "grader/explain/native/edits/stage.hpp"

#include <algorithm>
#include <utility>

#include "grader/kinds/kind.hpp"
#include "grader/languages/native/build_flags.hpp"
#include "grader/run/case_runner.hpp"

namespace grader::native_edits {
namespace {

constexpr std::size_t bytesInScene = 60'000;
constexpr std::size_t bytesOfSwitch = 30;
constexpr std::chrono::nanoseconds costOfByte{3000};
constexpr int mostTriesAtScene = 5;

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

Stage::Stage(const Subject& subject, const Script& script, std::chrono::microseconds costOfBuild)
    : subject_(subject), script_(script), problem_(subject.problem()), costOfBuild_(costOfBuild) {
  // Only these runners let a run share its cells with us. Any other has each change built.
  isBroken_ = problem_.kind->name() != "program" && problem_.kind->name() != "function";
  problem_.memoryChecks = {};
  problem_.rules.clear();
  for (auto& [language, flags] : problem_.buildFlags) {
    flags = native::BuildFlags{flags}.lenient();
  }
}

std::optional<Rehearsal> Stage::rehearse(const Change& change, std::optional<std::size_t> index) {
  auto cue = asOtherText(change);
  std::shared_ptr<Scene> scene;
  if (cue) {
    scene = anyScene(index.has_value());
  } else if (index && change.site) {
    scene = sceneWith(*index);
    cue = {.change = index};
  }
  const auto at = change.site && !(cue && !cue->change) ? script_.sites[*change.site].start
                                                        : change.patches.front().start;
  if (!scene || !isTouched(change.file, at)) {
    if (!anyScene(false)) {
      return std::nullopt;
    }
    // A change that failed among the others would fail alone too.
    const bool isHopeless = cue && isTouched(change.file, at) && hasSceneOfChanges_;
    scene = isHopeless ? nullptr : build({.fixed = change});
    if (!scene) {
      throw CompileError(Message("does not compile"), {});
    }
    cue.reset();
  }
  return Rehearsal{.runner = performance(scene, cue.value_or(Cue()), first_, steps_),
                   .costOfRun = scene->runner->costOfRun() / 20,  // It is meant for a JVM.
                   .costOfCase = scene->runner->costOfInput(),
                   .costOfMaking = takeCost()};
}

std::optional<std::vector<bool>> Stage::sitesReached(const Case& test) {
  const auto scene = anyScene(true);
  if (!scene) {
    return std::nullopt;
  }
  const auto runner = performance(scene, {}, scene, steps_);
  CaseRunner(subject_.suite, *runner, subject_.solution.options).run(test);
  if (scene->cells->steps() == 0) {
    return std::nullopt;
  }
  std::vector<bool> reached;
  for (std::size_t index = 0; index < script_.sites.size(); ++index) {
    const auto& site = script_.sites[index];
    reached.push_back(scene->cells->reached(index) || !isTouched(site.file, site.start));
  }
  return reached;
}

bool Stage::isTouched(std::size_t file, std::size_t at) const {
  const auto& [name, text] = subject_.solution.files[file];
  return untouched_.empty() || !untouched_.contains({name, lineNumberAt(text, at)});
}

std::optional<Cue> Stage::asOtherText(const Change& change) const {
  std::map<std::size_t, std::vector<Patch>> patches;
  for (const auto& patch : change.patches) {
    const auto found = std::ranges::find_if(script_.quoted, [&](const Quoted& quoted) {
      return quoted.isSwitchable && quoted.file == change.file && quoted.start <= patch.start &&
             patch.end <= quoted.end;
    });
    if (found == script_.quoted.end()) {
      return std::nullopt;
    }
    patches[found - script_.quoted.begin()].push_back(patch);
  }
  Cue cue;
  for (const auto& [index, own] : patches) {
    const auto& quoted = script_.quoted[index];
    auto bytes = bytesOfLiteral(
        patched(subject_.solution.files[change.file].bytes, quoted.start, quoted.end, own));
    if (!bytes) {
      return std::nullopt;
    }
    cue.texts[index] = std::move(*bytes);
  }
  return cue;
}

std::shared_ptr<Scene> Stage::anyScene(bool withChanges) {
  if (!first_ && !isBroken_) {
    // Where any build is dear, one had better serve for all.
    const bool isDear = costOfBuild_ > bytesInScene * costOfByte;
    first_ = build(withChanges || isDear ? nextCasting(std::nullopt) : Casting());
    if (!first_ && !scenes_.empty()) {
      first_ = build({});  // It still shows which lines are run.
    }
    isBroken_ = !first_;
  }
  return first_;
}

std::shared_ptr<Scene> Stage::sceneWith(std::size_t change) {
  if (anyScene(true) && !scenes_.contains(change)) {
    build(nextCasting(change));
  }
  return scenes_[change];
}

Casting Stage::nextCasting(std::optional<std::size_t> first) {
  Casting casting;
  std::size_t bytes = 0;
  const auto consider = [&](std::size_t index) {
    const auto& change = script_.changes[index];
    if (change.site && !scenes_.contains(index) && !asOtherText(change)) {
      const auto& site = script_.sites[*change.site];
      bytes += site.end - site.start + bytesOfSwitch;
      casting.changes.insert(index);
      scenes_[index] = nullptr;
    }
  };
  if (first) {
    consider(*first);
  }
  for (std::size_t index = 0; index < script_.changes.size() && bytes < bytesInScene; ++index) {
    consider(index);
  }
  unpaid_ += std::chrono::duration_cast<std::chrono::microseconds>(bytes * costOfByte);
  return casting;
}

std::shared_ptr<Scene> Stage::build(Casting casting) {
  casting.untouched = untouched_;
  for (int tries = 0; tries < mostTriesAtScene; ++tries) {
    unpaid_ += costOfBuild_;
    const CastSources sources(subject_.solution, script_, casting);
    auto scene = std::make_shared<Scene>(Scene{std::make_shared<Cells>(script_)});
    auto solution = subject_.solution;
    solution.files = sources.files();
    solution.probe = scene->cells;
    scene->cells->set({}, StepsOfOriginal::most);
    try {
      scene->runner = subject_.runners(problem_, solution);
    } catch (const DiagnosticError& error) {
      if (casting.fixed || !sources.dropWhatFailed(error.diagnostic().log, casting)) {
        return nullptr;
      }
      continue;
    }
    untouched_ = casting.untouched;
    hasSceneOfChanges_ = hasSceneOfChanges_ || !casting.changes.empty();
    for (const auto change : casting.changes) {
      scenes_[change] = scene;
    }
    return scene;
  }
  return nullptr;
}

}  // namespace grader::native_edits
