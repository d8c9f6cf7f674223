#include "grader/languages/native/trials/units.hpp"

#include <algorithm>

#include "grader/languages/native/allowances.hpp"
#include "grader/languages/native/trials/forwarding.hpp"
#include "grader/languages/native/undefined_behaviour.hpp"
#include "grader/languages/sources.hpp"

namespace grader::native {

Unit::Unit(Build made, Toolchain& toolchain) : build(std::move(made)) {
  if (build.succeeded()) {
    object.emplace(std::move(build.outcome.collected), toolchain);
  }
}

Units::Units(const Setting& setting)
    : setting_(setting),
      plain_(setting.builder().firstPlan().units),
      spare_(compilationUnits(setting.solution.spare, setting.recipe)) {
  std::ranges::stable_partition(plain_, [](const std::string& name) { return isProvided(name); });
}

const Unit& Units::operator[](const std::string& name) {
  if (const auto found = compiled_.find(name); found != compiled_.end()) {
    return found->second;
  }
  auto& unit = compiled_[name] = compile(name, {});
  // In C, only the linker misses a function of Windows'; and another file may define it.
  CompilerLog missed;
  missed.undefined = unit.object ? unit.object->needed : missed.undefined;
  if (Plan plan; grantAllowances(plan, missed)) {
    for (const auto& other : plain_) {
      if (const auto& object = (*this)[other].object) {
        std::erase_if(missed.undefined,
                      [&](const std::string& symbol) { return object->offered.contains(symbol); });
      }
    }
    unit = compile(name, std::move(missed.undefined));
  }
  return unit;
}

Unit Units::compile(const std::string& name, std::set<std::string> undefined) const {
  // A builder never gives up the file that a solution starts from.
  auto setting = setting_;
  auto& files = setting.solution.files;
  std::ranges::copy_if(setting.solution.spare, std::back_inserter(files),
                       [&](const SourceFile& file) { return file.name == name; });
  std::ranges::stable_partition(files, [&](const SourceFile& file) { return file.name == name; });
  auto plan = setting.planFor(name);
  CompilerLog missed;
  missed.undefined = std::move(undefined);
  grantAllowances(plan, missed);
  auto builder = setting.builder();
  Unit unit(builder.tryEverything(plan), setting.toolchain);
  if (!unit.object) {
    return unit;
  }
  plan = unit.build.plan;
  const auto& log = unit.build.log;
  bool changed = translateFormats(plan, log);
  changed |= leaveLargeArraysAlone(plan, log, setting.problem.limits.memory, setting.dialect.isCpp);
  if (unit.object->hasTests()) {
    setOwnTestsAside(plan);
    changed = true;
  }
  if (auto again = changed ? builder.tryOnce(plan) : Build(); again.succeeded()) {
    unit.build.plan = std::move(plan);
    unit.object.emplace(std::move(again.outcome.collected), setting.toolchain);
  }
  return unit;
}

bool Units::isBroken(const std::string& name) {
  const auto& unit = (*this)[name];
  return !unit.object && std::ranges::none_of(setting_.solution.files, [&](const SourceFile& file) {
    const auto read = setting_.builder().inspect(unit.build.plan, file.name, {"-MM", "-MG"});
    return file.name != name && std::ranges::count(dependenciesIn(read.collected), name) > 0;
  });
}

void Units::refuseIfBroken(const std::string& name) {
  if (isBroken(name)) {
    setting_.refuse((*this)[name].build);
  }
}

}  // namespace grader::native
