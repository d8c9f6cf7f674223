#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace grader {

/// Something that the teacher judges by eye.
struct RubricItem {
  std::string id;
  std::string title;
  double points = 0;  ///< Out of the problem's.
};

using Rubric = std::vector<RubricItem>;

struct Comment {
  std::string file;      ///< Empty for the solution's first.
  std::size_t line = 0;  ///< 0 for none in particular.
  std::string text;

  bool operator==(const Comment&) const = default;
};

/// The teacher's word on one student's answer to one problem, as `adjustments.yaml` has it.
struct Mark {
  std::optional<double> score;   ///< The whole score, whatever the run and the rubric earn.
  std::optional<double> change;  ///< Added to what they earn. Never together with `score`.
  std::string reason;
  std::map<std::string, double> rubric;  ///< Points by the item's id.
  std::vector<Comment> comments;
  std::string work;  ///< The `digestOfWork` of what was marked, if the file says.

  bool altersScore() const { return score || change; }

  /// A reason or a digest alone is no mark.
  bool empty() const { return !altersScore() && rubric.empty() && comments.empty(); }

  bool operator==(const Mark&) const = default;
};

/// By student, then by problem.
using Marks = std::map<std::string, std::map<std::string, Mark>>;

}  // namespace grader
