#include <link.h>
#include <sys/auxv.h>
#include <sys/utsname.h>

#include <algorithm>

#include <fmt/core.h>

#include "grader/base/embedded.hpp"
#include "grader/base/system/file.hpp"
#include "grader/base/system/file_type.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/exchange/gradescope/gradescope.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/report/wording/wording.hpp"
#include "grader/run/extra_tools.hpp"

namespace grader {

namespace {

/// With a runtime and the grader itself, more would not fit in the default container.
constexpr Bytes roomyMemoryLimit = mebibytes(384);
constexpr Bytes maxBinarySize = mebibytes(1024);

FileTree runningProgram() {
  std::map<std::string, std::filesystem::path> paths{{"bin/grader", "/proc/self/exe"},
                                                     {"lib/magic.mgc", fileTypesDatabase()}};
  const auto add = [](dl_phdr_info* object, std::size_t /*size*/, void* data) {
    const std::filesystem::path path = object->dlpi_name;
    const bool isLoader = object->dlpi_addr == getauxval(AT_BASE);
    if (path.has_parent_path()) {
      static_cast<decltype(paths)*>(data)->emplace(
          isLoader ? "bin/loader" : "lib/" + path.filename().string(), path);
    }
    return 0;
  };
  dl_iterate_phdr(add, &paths);
  FileTree files;
  for (const auto& [name, path] : paths) {
    files[name] = readFile(path, maxBinarySize.count);
  }
  return files;
}

/// Each with a space after it. A script language counts if it is graded here.
std::string neededPackages(Course& course) {
  std::string packages;
  const auto& problems = course.problems();
  if (std::ranges::all_of(
          problems, [](const Problem& problem) { return problem.kind->format() != nullptr; })) {
    return packages;
  }
  for (const auto& tool : extraToolsOf(course)) {
    packages += tool.mayBeNeeded ? tool.packages + " " : "";
  }
  for (const auto& language : course.languages()) {
    const auto takesIt = [&](const Problem& problem) {
      return problem.kind->startsProgramForEachCase() &&
             (problem.languages.empty() ||
              std::ranges::count(problem.languages, language.name) > 0);
    };
    if (language.isOptional && std::ranges::any_of(problems, takesIt) &&
        !course.toolchain().trouble(language)) {
      packages += language.packages + " ";
    }
  }
  return packages;
}

std::string packageList(const std::vector<std::string>& packages) {
  for (const auto& name : packages) {
    if (name.empty() || name.starts_with('-') ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789+-.") != std::string::npos) {
      throw InputError(Message("'{}' is not the name of a package", name));
    }
  }
  return joined(packages, " ");
}

std::string autograderScript(const AutograderOptions& options) {
  const Wording say(options.language);
  auto script = replaced(embeddedFile("exchange/gradescope/run_autograder"), "@SCORING@",
                         nameOf(options.scoring));
  script = replaced(script, "@SANDBOX@", nameOf(options.isolation));
  script = replaced(script, "@LANGUAGE@", say.language());
  return replaced(script, "@FAILED@",
                  say("Not graded: the autograder failed. Please tell your teacher."));
}

}  // namespace

Export gradescopeAutograder(Course& course, const AutograderOptions& options) {
  Export made;
  made.files["setup.sh"] = replaced(embeddedFile("exchange/gradescope/setup.sh"), "@PACKAGES@",
                                    neededPackages(course) + packageList(options.packages));
  made.files["run_autograder"] = autograderScript(options);
  made.files.merge(runningProgram());

  for (const auto& suite : soundSuites(course)) {
    const auto& problem = suite->problem();
    addUnder(made.files, "problems/" + problem.id, readTree(problem.folder));
    if (!problem.rubric.empty()) {
      made.warn(
          Message("{}: the autograder leaves out the rubric's {} points; add a manual "
                  "question for them on Gradescope",
                  problem.id, fmt::format("{}", totalPoints(problem.rubric))));
    }
    if (problem.kind->format() == nullptr && problem.limits.memory > roomyMemoryLimit) {
      made.warn(
          Message("{}: its memory limit of {} needs a larger container than the default 768 MB",
                  problem.id, toText(problem.limits.memory)));
    }
  }
  const auto languages = languagesFileOf(course);
  addUnder(made.files, "problems", languages);
  if (!languages.empty() && options.packages.empty()) {
    made.warn(Message("name the packages that languages.yaml needs with --apt"));
  }
  if (utsname system{}; uname(&system) == 0 && std::string_view(system.machine) != "x86_64") {
    made.warn(Message("this autograder only runs on {} processors", std::string(system.machine)));
  }
  return made;
}

}  // namespace grader
