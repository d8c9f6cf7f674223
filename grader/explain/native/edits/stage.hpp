#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "grader/explain/native/edits/casting.hpp"
#include "grader/explain/native/edits/performance.hpp"

namespace grader::native_edits {

/// Builds a solution with many changes in it at once, and only when one is asked for.
class Stage {
 public:
  Stage(const Subject& subject, const Script& script, std::chrono::microseconds costOfBuild);

  /// `index` is its place in the script, if it is from there. Throws CompileError.
  std::optional<Rehearsal> rehearse(const Change& change, std::optional<std::size_t> index);
  /// Of the builds since this was last called.
  std::chrono::microseconds takeCost() { return std::exchange(unpaid_, {}); }
  /// For each site, whether the unchanged solution reaches it.
  std::optional<std::vector<bool>> sitesReached(const Case& test);

 private:
  std::optional<Cue> asOtherText(const Change& change) const;
  /// These give null if it does not compile.
  std::shared_ptr<Scene> anyScene(bool withChanges);
  std::shared_ptr<Scene> sceneWith(std::size_t change);
  std::shared_ptr<Scene> build(Casting casting);
  Casting nextCasting(std::optional<std::size_t> first);
  bool isTouched(std::size_t file, std::size_t at) const;

  const Subject& subject_;
  const Script& script_;
  Problem problem_;
  std::chrono::microseconds costOfBuild_;
  std::chrono::microseconds unpaid_{0};
  std::shared_ptr<Scene> first_;
  bool isBroken_ = false;
  bool hasSceneOfChanges_ = false;
  std::map<std::size_t, std::shared_ptr<Scene>> scenes_;  ///< By change; null if that failed.
  LineSet untouched_;
  StepsOfOriginal steps_;
};

}  // namespace grader::native_edits
