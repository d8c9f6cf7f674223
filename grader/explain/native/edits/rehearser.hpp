#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "grader/explain/native/edits/counting_runner.hpp"
#include "grader/explain/native/edits/switched_sources.hpp"

namespace grader::native_edits {

/// Builds a solution with many changes in it at once, and only when one is asked for.
class Rehearser {
 public:
  Rehearser(const Subject& subject, const Survey& survey, std::chrono::microseconds costOfBuild);

  /// `index` is its place in the survey, if it is from there. Throws CompileError.
  std::optional<Rehearsal> rehearse(const Change& change, std::optional<std::size_t> index);
  /// Of the builds since this was last called.
  std::chrono::microseconds takeCost() { return std::exchange(unpaid_, {}); }
  /// For each site, whether the unchanged solution reaches it.
  std::optional<std::vector<bool>> sitesReached(const Case& test);

 private:
  std::optional<Choice> asOtherText(const Change& change) const;
  /// These give null if it does not compile.
  std::shared_ptr<SwitchedProgram> anyProgram(bool withChanges);
  std::shared_ptr<SwitchedProgram> programWith(std::size_t change);
  std::shared_ptr<SwitchedProgram> build(BuildContents contents);
  BuildContents nextContents(std::optional<std::size_t> first);
  bool isTouched(std::size_t file, std::size_t at) const;

  const Subject& subject_;
  const Survey& survey_;
  Problem problem_;
  std::chrono::microseconds costOfBuild_;
  std::chrono::microseconds unpaid_{0};
  std::shared_ptr<SwitchedProgram> first_;
  bool isBroken_ = false;
  bool hasProgramOfChanges_ = false;
  std::map<std::size_t, std::shared_ptr<SwitchedProgram>>
      programs_;  ///< By change; null if that failed.
  LineSet untouched_;
  StepsOfOriginal steps_;
};

}  // namespace grader::native_edits
