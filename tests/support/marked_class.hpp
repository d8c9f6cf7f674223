#pragma once

#include "grader/mark/mark.hpp"
#include "tests/support/small_class.hpp"

namespace grader::test {

/// The small class, with three more points for a rubric that nobody has marked.
inline Results classWithRubric() {
  auto results = smallClass();
  results.problems[0].points = 13;
  results.problems[0].rubric = {{"names", "Clear names", 2}, {"layout", "Layout", 1}};
  mark(results, {});
  return results;
}

/// Ada's work is wholly marked, and scores 9.5. Bice's is not.
inline Results markedClass() {
  auto results = classWithRubric();
  const Mark ada{.change = -2,
                 .reason = "No header",
                 .rubric = {{"names", 1}, {"layout", 0.5}},
                 .comments = {{"twos.tm", 2, "Never reached"}, {"twos.tm", 9, "Astray"}}};
  mark(results, {{"ada", {{"twos", ada}}}});
  return results;
}

}  // namespace grader::test
