#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "grader/languages/native/trials/blame.hpp"
#include "grader/languages/native/trials/setting.hpp"

namespace grader::native {

/// One source that includes a file of the solution, and has a function for each snippet.
class SnippetSource {
 public:
  /// `host` is that file, with the plan that compiles it alone; `defined` are its symbols.
  SnippetSource(const Setting& setting, Plan alone, std::string host,
                const std::set<std::string>& defined);

  Plan planFor(std::span<const std::string> snippets, const std::set<std::size_t>& chosen) const;

  /// Mends what is no fault of the snippets or the solution, such as a header of ours that takes
  /// one of the student's names. Returns whether anything changed.
  bool mend(const std::vector<Blame>& blames);

  /// The index of the snippet that led to this error.
  static std::optional<std::size_t> snippetOf(const Blame& blame);

 private:
  bool mendName(const Blame& blame);
  bool supplyHeader(const Remark& error);
  bool dropHeaders(const Blame& blame);
  std::string standardHeaders() const;
  std::string solutionsHeaders() const;

  const Setting& setting_;
  Plan alone_;
  std::string host_;
  std::vector<std::string> standard_;  ///< One that was dropped is empty, to keep the lines.
  std::vector<std::string> headers_;   ///< The same, of the solution and `provided/`.
  std::set<std::string> hidden_;       ///< In C: names that the standard headers must not declare.
  std::set<std::string> usings_;       ///< In C++: names that snippets use without `std::`.
};

}  // namespace grader::native
