#include "grader/app/doctor.hpp"

#include <algorithm>

#include "grader/kinds/table.hpp"
#include "grader/run/extra_tools.hpp"
#include "reference/builtin.hpp"

namespace grader {
namespace {

using sandbox::Isolation;

std::string howToInstall(const std::string& packages, const Wording& say) {
  return say("Install it: sudo apt-get install {}", packages);
}

std::string remedyFor(Isolation isolation, const Wording& say) {
  if (isolation == Isolation::Landlock) {
    return say("It needs Linux 5.13 or later, with landlock in the kernel's lsm= list.");
  }
  if (!sandbox::findCommand("bwrap")) {
    return howToInstall("bubblewrap", say);
  }
  return say(
      "It needs bubblewrap 0.7 or later, and user namespaces. On Ubuntu 24.04, give\n"
      "/usr/bin/bwrap an AppArmor profile with `userns`. Docker refuses them by default.");
}

std::string remedyFor(const Language& language, const Wording& say) {
  return !language.packages.empty()
             ? howToInstall(language.packages, say)
             : say("Install its tools under /usr, or list their folder in languages.yaml.");
}

Checkup::Item checkLanguage(Toolchain& toolchain, const Language& language, const Wording& say) {
  if (const auto trouble = toolchain.trouble(language)) {
    return {language.name, false, say.described(*trouble) + "\n" + remedyFor(language, say)};
  }
  if (!language.probe.empty()) {
    return {language.name, true};
  }
  for (const auto& command : {language.compile, language.run}) {
    if (!command.empty() && !command[0].starts_with('{') && !sandbox::findCommand(command[0])) {
      return {language.name, false,
              say("{} is not installed", command[0]) + "\n" + remedyFor(language, say)};
    }
  }
  return {language.name, true, say("Its commands exist; give it a `probe` to have them tried.")};
}

void checkExtraTools(Course& course, Checkup& checkup, const Wording& say) {
  bool mayLackFramework = false;
  for (const auto& tool : extraToolsOf(course)) {
    checkup.items.push_back({say(tool.name), tool.isInstalled,
                             tool.isInstalled ? "" : howToInstall(tool.packages, say),
                             !tool.isNeeded});
    mayLackFramework = mayLackFramework || (tool.mayBeNeeded && !tool.isInstalled);
  }
  // Only a problem's tests can tell which framework they use.
  for (const auto& problem : course.problems()) {
    if (const auto trouble = mayLackFramework && !problem.tests.empty()
                                 ? course.suiteOf(problem)->trouble()
                                 : std::nullopt) {
      checkup.items.push_back({say("the tests of {}", problem.id), false, say.described(*trouble)});
    }
  }
}

}  // namespace

Checkup checkUp(const CourseSettings& settings, const Wording& say) {
  Course course(settings, reference::builtins());
  auto& toolchain = course.toolchain();
  auto& sandbox = toolchain.sandbox();
  try {
    sandbox.isolation();
  } catch (const DiagnosticError&) {  // NOLINT(bugprone-empty-catch): the items below say why.
  }
  Checkup checkup;
  for (const auto isolation : {Isolation::Bubblewrap, Isolation::Landlock}) {
    const auto trouble = sandbox.trouble(isolation);
    checkup.items.push_back(
        {say(sandbox.isolationInUse() == isolation ? "sandbox: {} (in use)" : "sandbox: {}",
             nameOf(isolation)),
         !trouble, trouble ? say.described(*trouble) + "\n" + remedyFor(isolation, say) : ""});
  }
  const auto sandboxItems = std::ssize(checkup.items);  // One of them is enough.
  for (const auto& kind : allKinds()) {
    if (const auto* format = kind->format()) {
      checkup.items.push_back({say(format->name), true});
    }
  }
  if (!sandbox.isolationInUse()) {
    checkup.items.push_back(
        {say("programs and functions"), false,
         say("They are not graded without a sandbox. On a machine that you can\n"
             "afford to lose, --sandbox none runs them unprotected.")});
    checkup.gradesEverything = false;
    return checkup;
  }
  for (const auto& language : course.languages()) {
    checkup.items.emplace_back(checkLanguage(toolchain, language, say)).isOptional =
        language.isOptional;
  }
  checkExtraTools(course, checkup, say);
  checkup.gradesEverything =
      std::all_of(checkup.items.begin() + sandboxItems, checkup.items.end(),
                  [](const Checkup::Item& item) { return item.works || item.isOptional; });
  return checkup;
}

}  // namespace grader
