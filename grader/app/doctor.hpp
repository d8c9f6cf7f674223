#pragma once

#include <string>
#include <vector>

#include "grader/languages/toolchain.hpp"
#include "grader/model/result.hpp"

namespace grader {

struct Checkup {
  struct Item {
    std::string subject;
    bool works = false;
    std::string detail;  ///< What is wrong, and how to mend it.
  };

  std::vector<Item> items;
  bool gradesEverything = true;
};

/// Tries each sandbox, and a small program in each language.
Checkup checkUp(Toolchain& toolchain, const std::vector<Language>& languages);

/// Records what kept programs in, with a warning if that was less than full isolation.
void noteIsolation(const sandbox::Sandbox& sandbox, Results& results);

}  // namespace grader
