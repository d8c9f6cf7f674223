#include "grader/languages/native/trials/linker.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "grader/languages/native/headers.hpp"
#include "grader/languages/native/libraries.hpp"
#include "grader/languages/native/trials/hex.hpp"

namespace grader::native {
namespace {

/// Puts each symbol at addresses of its own, below the program. A call or any other use faults
/// there, and probe.c tells which it was.
std::string absencesSource(const std::set<std::string>& symbols) {
  constexpr std::size_t first = 0x100000;
  constexpr std::size_t end = 0x400000;
  const auto size = std::min<std::size_t>(4096, (end - first) / symbols.size() / 16 * 16);
  std::string table = ".data\n.balign 8\n.globl graderAbsences\ngraderAbsences:\n";
  std::string reasons;
  auto address = first;
  for (const auto& symbol : symbols) {
    table += fmt::format(".globl \"{0}\"\n.set \"{0}\", {1}\n.quad {1}, {2}, .Lreason{1}\n", symbol,
                         address, address + size);
    reasons += fmt::format(".Lreason{}: .asciz \"{}\"\n", address,
                           asWord("undefined reference to '" + demangled(symbol) + "'"));
    address += size;
  }
  return table + ".quad 0, 0, 0\n" + reasons + ".section .note.GNU-stack, \"\", %progbits\n";
}

class TrialLinker {
 public:
  TrialLinker(const std::vector<std::string>& options, Units& units, const Setting& setting)
      : options_(options), units_(units), setting_(setting), plan_(setting.firstPlan()) {}

  void add(Object object) {
    object.keepToItself(sharedSymbols(object.strong, strong_), setting_.toolchain);
    strong_.insert(object.strong.begin(), object.strong.end());
    offered_.insert(object.offered.begin(), object.offered.end());
    needed_.insert(object.needed.begin(), object.needed.end());
    std::erase_if(needed_, [&](const std::string& symbol) { return offered_.contains(symbol); });
    objects_.push_back(fmt::format(".grader/{}.o", objects_.size()));
    plan_.put({objects_.back(), std::move(object.bytes)});
  }

  Linked link(const std::vector<std::string>& likely) {
    takeNeeded(likely);
    auto build = tryLinking();
    for (auto known = absent_.size(); build.lacksSymbols(); build = tryLinking()) {
      if (takeNeeded(units_.plain()) || takeSpare(build.log.undefined) ||
          linkLibraries(plan_, build.log)) {
        continue;
      }
      absent_.insert(build.log.undefined.begin(), build.log.undefined.end());
      if (std::exchange(known, absent_.size()) == absent_.size()) {
        break;
      }
    }
    Linked linked{.program = setting_.builder().finish(std::move(build)), .units = taken_};
    std::ranges::transform(absent_, std::back_inserter(linked.absent), demangled);
    for (const auto& name : taken_) {
      noteUseOf(units_[name].build, linked.program);
    }
    return linked;
  }

 private:
  /// Null if it is in already, or does not compile.
  const Object* offerOf(const std::string& name) {
    const auto& object = units_[name].object;
    return object && std::ranges::count(taken_, name) == 0 ? &*object : nullptr;
  }

  void take(const std::string& name, Object object) {
    object.keepToItself(sharedSymbols(object.offered, {"main"}), setting_.toolchain);
    add(std::move(object));
    taken_.push_back(name);
  }

  /// Returns whether it took any.
  bool takeNeeded(const std::vector<std::string>& names) {
    for (const auto& name : names) {
      const auto* offer = offerOf(name);
      if (offer != nullptr && !sharedSymbols(offer->offered, needed_).empty()) {
        take(name, *offer);
        takeNeeded(names);
        return true;
      }
    }
    return false;
  }

  /// One that defines again what is already there is a draft.
  bool takeSpare(const std::set<std::string>& undefined) {
    for (const auto& symbol : undefined) {
      std::vector<SourceFile> offers;
      std::ranges::copy_if(
          setting_.solution.spare, std::back_inserter(offers), [&](const SourceFile& file) {
            const bool isUnit = std::ranges::count(units_.spare(), file.name) > 0;
            const auto* offer = isUnit ? offerOf(file.name) : nullptr;
            return offer != nullptr && offer->offered.contains(symbol) &&
                   std::ranges::all_of(sharedSymbols(offer->strong, strong_),
                                       [](const std::string& each) { return each == "main"; });
          });
      offers = nearestFiles(offers, setting_.solution.files.front().name);
      if (offers.size() > 1) {
        throwSeveralCouldServe(demangled(symbol), offers);
      }
      if (!offers.empty()) {
        take(offers.front().name, *offerOf(offers.front().name));
        return true;
      }
    }
    return false;
  }

  Build tryLinking() const {
    auto plan = plan_;
    std::vector<std::string> inputs{"-no-pie", "-Wl,--no-demangle", "-x", "none"};
    inputs.insert(inputs.end(), objects_.begin(), objects_.end());
    if (!absent_.empty()) {
      inputs.emplace_back(".grader/absences.s");
      plan.put({inputs.back(), absencesSource(absent_)});
    }
    inputs.insert(inputs.end(), options_.begin(), options_.end());
    plan.options.insert(plan.options.begin(), inputs.begin(), inputs.end());
    plan.options.emplace_back("-lm");
    return setting_.builder().tryOnce(std::move(plan));
  }

  const std::vector<std::string>& options_;
  Units& units_;
  const Setting& setting_;
  Plan plan_;
  std::vector<std::string> objects_;
  std::vector<std::string> taken_;
  std::set<std::string> strong_;
  std::set<std::string> offered_;
  std::set<std::string> needed_;
  std::set<std::string> absent_;
};

}  // namespace

Linked linkTrials(std::vector<Object> objects, const std::vector<std::string>& options,
                  Units& units, const std::vector<std::string>& likely, const Setting& setting) {
  TrialLinker linker(options, units, setting);
  for (auto& object : objects) {
    linker.add(std::move(object));
  }
  return linker.link(likely);
}

}  // namespace grader::native
