#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "grader/explain/native/edits/survey.hpp"
#include "grader/sandbox/probe.hpp"

namespace grader::native_edits {

/// Which version of a solution a run is to be.
struct Choice {
  std::optional<std::size_t> change;
  std::map<std::size_t, std::string> texts;  ///< By the index of what is quoted.
};

/// The numbers that a run shares with us in a file: the steps that it may take and has taken; for
/// each site, the change to make there and whether it was reached; and for each string, where in
/// the file its replacement is.
class Cells : public sandbox::Probe {
 public:
  explicit Cells(const Survey& survey) : survey_(survey) {}

  static std::size_t ofSite(std::size_t site) { return 2 + 2 * site; }
  static std::size_t ofQuoted(const Survey& survey, std::size_t quoted) {
    return ofSite(survey.sites.size()) + quoted;
  }
  static std::size_t valueOfChange(std::size_t change) { return change + 1; }

  void set(const Choice& choice, std::uint32_t stepLimit);

  // Of the last run.
  std::uint32_t steps() const { return seen(1); }
  bool reached(std::size_t site) const { return seen(ofSite(site) + 1) != 0; }

  void before(sandbox::Request& request) override;
  void after(sandbox::Outcome& outcome) override;

 private:
  std::uint32_t seen(std::size_t cell) const;

  const Survey& survey_;
  std::uint32_t stepLimit_ = 0;
  std::string given_;
  std::string seen_;
};

}  // namespace grader::native_edits
