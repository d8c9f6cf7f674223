#pragma once

#include <cstddef>
#include <vector>

#include "grader/term/people/person.hpp"

namespace grader::term {

/// Someone whose work may really be another's.
struct Doubt {
  std::size_t person = 0;
  std::vector<std::size_t> others;  ///< Earlier in the list.
  std::vector<std::size_t>
      namesakes;  ///< Those of `others` of whose work it may be another version.
};

/// Of `people` as `peopleOf` gives them.
std::vector<Doubt> doubtsAbout(const std::vector<Person>& people, bool hasRoster);

}  // namespace grader::term
