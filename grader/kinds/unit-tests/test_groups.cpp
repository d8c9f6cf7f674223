#include "grader/kinds/unit-tests/test_groups.hpp"

#include <algorithm>
#include <set>

#include "grader/base/text/pattern.hpp"
#include "grader/base/text/spelling.hpp"
#include "grader/base/text/strings.hpp"

namespace grader {
namespace {

/// Frameworks part a test's name with `::`, `/`, `#` or `.`, and teachers with any of them.
std::string dottedName(std::string_view name) {
  auto text = replaced(replaced(replaced(name, "::", "."), "/", "."), "#", ".") + ".";
  text = replaced(replaced(replaced(text, ".py.", "."), ".java.", "."), "$", ".");
  text.pop_back();
  return replaced(text, "()", "");
}

/// It matches whole parts of a name, so `push` takes `StackTest.push[1]`, but not `pushTwice`.
Pattern patternOfTests(std::string_view glob) {
  auto source = Pattern::literal(
      dottedName(glob.substr(glob.starts_with("tests/") ? glob.find('/') + 1 : 0)));
  source = replaced(replaced(source, "\\*", ".*"), "\\?", ".");
  return Pattern("(^|\\.)" + source + "($|[.\\[(])");
}

std::vector<std::string> testsNamedBy(const std::string& glob,
                                      const std::vector<std::string>& tests) {
  if (std::ranges::count(tests, glob) > 0) {
    return {glob};
  }
  const auto pattern = patternOfTests(glob);
  std::vector<std::string> named;
  std::ranges::copy_if(tests, std::back_inserter(named),
                       [&](const std::string& test) { return pattern.isIn(dottedName(test)); });
  return named;
}

}  // namespace

void groupTests(std::vector<Group>& groups, const std::vector<std::string>& tests,
                const std::vector<std::string>& skipped) {
  std::set<std::string> taken;
  for (auto& group : groups) {
    for (const auto& glob : std::exchange(group.cases, {})) {
      const auto named = testsNamedBy(glob.input, tests);
      if (named.empty() && testsNamedBy(glob.input, skipped).empty()) {
        throw InputError(unknownWord("test", glob.input, tests), group.placeOf(glob));
      }
      for (const auto& name : named) {
        if (taken.insert(name).second) {
          group.cases.push_back(caseOfTest(name, glob.line));
        }
      }
    }
    if (group.cases.empty()) {
      throw InputError(Message("this group would be empty: its tests are in earlier groups, or the "
                               "reference skips them"),
                       {group.file, group.line});
    }
  }
  for (const auto& name : tests) {
    if (!taken.contains(name)) {
      groups.push_back({.name = name, .cases = {caseOfTest(name)}});
    }
  }
}

Case caseOfTest(const std::string& name, std::size_t line) {
  return {.input = name,
          .checks = {{.name = testCheck, .expected = testPassed, .match = Match::Equal}},
          .line = line,
          .isPlain = false,
          .name = name};
}

}  // namespace grader
