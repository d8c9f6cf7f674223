#include "grader/languages/native/trials/test_planner.hpp"

#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "grader/languages/native/trials/blame.hpp"
#include "grader/languages/native/trials/forwarding.hpp"
#include "grader/languages/native/trials/places.hpp"

namespace grader::native {

bool isInStudentsFile(const Remark& error, const Plan& plan) {
  return isStudents(error.place.file) && plan.find(error.place.file) != nullptr;
}

TestPlanner::TestPlanner(const Setting& cpp, bool isC, const TestFiles& tests,
                         const std::vector<std::string>& places)
    : cpp_(cpp), isC_(isC), tests_(tests), places_(places) {
  const auto plan = cpp.firstPlan();
  for (const auto& file : plan.files) {
    if (isProvided(file.name)) {
      provided_.push_back(file.name);
    }
  }
  auto wanted = places;
  std::erase_if(wanted, [&](const std::string& place) {
    return plan.find(std::string(providedFolder) + place) != nullptr;
  });
  files_ = filesByName(wanted, cpp.solution);
  for (const auto& unit : tests.units) {
    for (const auto& spelling : unit.includes) {
      if (const auto place = placeOf(spelling); !place.empty() && !files_.contains(place)) {
        chooseFileFor(place, unit);
      }
    }
  }
}

/// Empty unless it means a file of the solution.
std::string TestPlanner::placeOf(const std::string& spelling) const {
  return meantBy(spelling, provided_).empty() ? meantBy(spelling, places_) : "";
}

std::vector<std::string> TestPlanner::studentsFilesIn(
    const std::vector<std::string>& spellings) const {
  std::vector<std::string> names;
  for (const auto& spelling : spellings) {
    const auto found = files_.find(placeOf(spelling));
    if (found != files_.end() && !found->second.empty() &&
        std::ranges::count(names, found->second) == 0) {
      names.push_back(found->second);
    }
  }
  return names;
}

bool TestPlanner::isTest(const std::string& file) const {
  return std::ranges::count(tests_.sources, file, &SourceFile::name) > 0;
}

std::vector<std::string> TestPlanner::namedUnits() const {
  std::vector<std::string> names;
  for (const auto& [place, file] : files_) {
    if (isSourcePlace(place) && isSourcePlace(file) && looseStemOf(place) != "main") {
      names.push_back(file);
    }
  }
  for (const auto& unit : tests_.units) {
    for (const auto& included : studentsFilesIn(unit.includes)) {
      std::erase(names, included);
    }
  }
  return names;
}

/// The file that leaves the tests with the fewest errors is the one that declares what they use.
void TestPlanner::chooseFileFor(const std::string& place, const TestUnit& unit) {
  auto candidates = candidatesFor(place, files_, cpp_.solution);
  candidates.emplace_back();
  std::string best;
  auto fewest = std::numeric_limits<std::size_t>::max();
  for (auto name = candidates.begin(); name != candidates.end() && fewest > 0; ++name) {
    files_[place] = *name;
    auto plan = planFor(unit);
    plan.options.emplace_back("-fsyntax-only");
    const auto build = cpp_.tryOnce(std::move(plan));
    const auto& errors = build.log.errors;
    const auto inStudents = std::ranges::count_if(
        errors, [&](const Remark& error) { return isInStudentsFile(error, build.plan); });
    const bool isSpare = std::ranges::count(cpp_.solution.spare, *name, &SourceFile::name) > 0;
    // A spare file that is broken may answer another problem; so may a C source read as C++.
    if (errors.size() < fewest &&
        (inStudents == 0 || !(isSpare || (isC_ && isSourcePlace(*name))))) {
      fewest = errors.size();
      best = *name;
    }
  }
  files_[place] = best;
}

Plan TestPlanner::planFor(const TestUnit& unit) const {
  auto plan = cpp_.planFor(unit.name);
  for (const auto& file : tests_.sources) {
    plan.put(file);
  }
  const auto included = studentsFilesIn(unit.includes);
  for (const auto& file : cpp_.solution.spare) {
    if (std::ranges::count(included, file.name) > 0) {
      plan.put(file);
    }
  }
  plan.options.insert(plan.options.end(), tests_.options.begin(), tests_.options.end());
  plan.options.insert(plan.options.end(), {blameUsersOfMacros, "-fno-builtin"});
  allowForwarding(isC_, cpp_, plan);
  for (const auto& spelling : unit.includes) {
    if (const auto provided = meantBy(spelling, provided_); !provided.empty()) {
      forward(spelling, provided, tests_.folders, plan);
    } else if (const auto place = placeOf(spelling); !place.empty()) {
      forward(spelling, files_.contains(place) ? files_.at(place) : "", tests_.folders, plan);
    }
  }
  for (const std::string framework : {"gmock", "gtest"}) {
    if (plan.firstHeader.empty() && unit.uses(framework)) {
      startWith(fmt::format("#include <{0}/{0}.h>\n", framework), plan);
    }
  }
  return plan;
}

std::string TestPlanner::includesOf(const TestUnit& unit) const {
  std::string text;
  for (const auto& spelling : unit.includes) {
    const auto provided = meantBy(spelling, provided_);
    const auto students = studentsFilesIn({spelling});
    if (!provided.empty()) {
      text += "#include \"" + provided + "\"\n";
    } else if (!students.empty()) {
      text += guardedInclude(students.front());
    } else if (placeOf(spelling).empty()) {
      text += fmt::format("#if __has_include(<{0}>)\n#include <{0}>\n#endif\n", spelling);
    }
  }
  return text;
}

}  // namespace grader::native
