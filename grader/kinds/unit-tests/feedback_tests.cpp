#include "grader/kinds/unit-tests/feedback_tests.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/kinds/unit-tests/test_runner.hpp"
#include "grader/languages/sources.hpp"

namespace grader {
namespace {

std::set<std::string> testsIn(const std::vector<Group>& groups) {
  std::set<std::string> names;
  for (const auto& group : groups) {
    std::ranges::transform(group.cases, std::inserter(names, names.end()), &Case::input);
  }
  return names;
}

class FeedbackTests {
 public:
  FeedbackTests(const Problem& problem, const UnitTests& tests, const TestPlaces& places,
                const Solution& reference, Toolchain& toolchain)
      : problem_(problem),
        tests_(tests),
        places_(places),
        reference_(reference),
        toolchain_(toolchain) {}

  PublicPart make(std::vector<Group>& groups) {
    const auto visible = testsIn(groups);
    const auto copies = copiesOfSharedFiles(visible);
    auto kept = groups;
    auto part = publicTests(tests_.files, places_, kept, copies);
    try {
      if (!copies.empty()) {
        requireOnly(testsIn(kept), part);
      }
    } catch (const DiagnosticError& error) {
      for (const auto& copy : copies) {
        whyLost_[copy.file.name] =
            Message("without the hidden tests of their file, {}", error.diagnostic().message);
      }
      kept = groups;
      part = publicTests(tests_.files, places_, kept);
    }
    groups = std::move(kept);
    part.warnings = warningsOf(visible, testsIn(groups));
    return part;
  }

 private:
  std::vector<VisibleCopy> copiesOfSharedFiles(const std::set<std::string>& visible) {
    std::map<std::string, TestLines> byFile;
    for (const auto& [name, place] : places_) {
      auto& starts = byFile[place.file];
      (visible.contains(name) ? starts.visible : starts.hidden).insert(place.line);
    }
    const auto& language = *reference_.language;
    const auto files = decodedSources(tests_.files, language);
    const auto partsOf = [&](const SourceFile& file) {
      return language.unitTests->partsOf(file, language, toolchain_);
    };
    std::vector<VisibleCopy> copies;
    for (const auto& file : files) {
      const auto& starts = byFile[file.name];
      if (starts.visible.empty() || starts.hidden.empty()) {
        continue;
      }
      try {
        if (auto copy = visibleCopyOf(file, starts, files, partsOf); !copy.lines.empty()) {
          copies.push_back(std::move(copy));
        }
        whyLost_[file.name] = Message("they have their code in common with hidden tests");
      } catch (const DiagnosticError& error) {
        whyLost_[file.name] = error.diagnostic().message;
      }
    }
    return copies;
  }

  /// The framework itself says whether the copies hold the visible tests, and no other.
  void requireOnly(const std::set<std::string>& wanted, const PublicPart& part) const {
    UnitTests left{part.files, tests_.places};
    for (auto& file : left.files) {
      file.name.erase(0, file.name.find('/') + 1);
    }
    const auto found = tryReference(problem_, left, reference_, toolchain_);
    for (const auto& [name, place] : found.places) {
      if (!wanted.contains(name) && std::ranges::count(found.skipped, name) == 0) {
        throw DiagnosticError(Message("{} is still there", name));
      }
    }
    for (const auto& name : wanted) {
      if (std::ranges::count(found.passed, name) == 0) {
        throw DiagnosticError(Message("{} is not run", name));
      }
    }
  }

  std::vector<Message> warningsOf(const std::set<std::string>& visible,
                                  const std::set<std::string>& kept) const {
    constexpr std::size_t longestList = 200;
    std::map<std::string, std::vector<std::string>> lostByFile;
    for (const auto& name : visible) {
      if (!kept.contains(name)) {
        lostByFile[places_.at(name).file].push_back(name);
      }
    }
    std::vector<Message> warnings;
    warnings.reserve(lostByFile.size());
    for (const auto& [file, names] : lostByFile) {
      warnings.push_back(Message(
          "students get no feedback from these visible tests: {}. The cause: {}. Move them to a "
          "file of their own",
          excerpt(joined(names), longestList),
          whyLost_.contains(file) ? whyLost_.at(file)
                                  : Message("a hidden test may be in any file")));
    }
    return warnings;
  }

  const Problem& problem_;
  const UnitTests& tests_;
  const TestPlaces& places_;
  const Solution& reference_;
  Toolchain& toolchain_;
  std::map<std::string, Message> whyLost_;  ///< By file, should any of its tests be.
};

}  // namespace

PublicPart feedbackTests(const Problem& problem, const UnitTests& tests, const TestPlaces& places,
                         std::vector<Group>& groups, const Solution& reference,
                         Toolchain& toolchain) {
  return FeedbackTests(problem, tests, places, reference, toolchain).make(groups);
}

}  // namespace grader
