#include "grader/exchange/icpc/judging.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "grader/base/text/strings.hpp"
#include "grader/exchange/icpc/data.hpp"

namespace grader::icpc {
namespace {

using Arguments = std::vector<std::string>;

Arguments validatorArguments(const Package& package) {
  std::optional<Arguments> common;
  for (const auto& test : judgedCases(package)) {
    const auto* node =
        inherited(package, test, {"output_validator_args", "output_validator_flags"});
    const bool isNamed = node != nullptr && !node->isText() && !node->isList();
    const auto own = argumentsIn(isNamed ? node->find("flags") : node);
    if (common && own != *common) {
      package.refuse(Message("{} is compared in another way than the cases before it", test));
    }
    common = own;
  }
  auto arguments = argumentsIn(package.metadata().find("validator_flags"));
  std::ranges::move(common.value_or(Arguments()), std::back_inserter(arguments));
  return arguments;
}

std::string comparisonLine(const Package& package, const Arguments& flags, Notes& notes) {
  const std::map<std::string, std::string> toleranceKeys{
      {"float_tolerance", "tolerance"},
      {"float_absolute_tolerance", "absolute_tolerance"},
      {"float_relative_tolerance", "relative_tolerance"}};
  bool exact = false;
  bool ignoreCase = true;
  std::string tolerances;
  for (auto flag = flags.begin(); flag != flags.end(); ++flag) {
    if (*flag == "case_sensitive") {
      ignoreCase = false;
    } else if (*flag == "space_change_sensitive") {
      exact = true;
      notes.push_back(
          Message("space_change_sensitive: white space at the very end is forgiven here"));
    } else if (toleranceKeys.contains(*flag) && flag + 1 != flags.end() &&
               parseNumber<double>(flag[1])) {
      tolerances += fmt::format(", {}: {}", toleranceKeys.at(*flag), flag[1]);
      ++flag;
    } else {
      package.refuse(Message("the default validator does not understand '{}'", *flag));
    }
  }
  return fmt::format("compare: {{mode: {}, ignore_case: {}{}}}\n", exact ? "exact" : "tokens",
                     ignoreCase, tolerances);
}

/// The path of the output validator, or nothing for the default one.
std::optional<std::string> outputValidator(const Package& package, Notes& notes) {
  std::string folder = package.has("output_validator") ? "output_validator" : "output_validators";
  if (package.isLegacy() && !package.hasType("custom")) {
    if (package.has(folder)) {
      notes.push_back(
          Message("{}/: not used, as problem.yaml does not say `validation: custom`", folder));
    }
    return std::nullopt;
  }
  if (!package.has(folder)) {
    if (package.hasType("custom")) {
      package.refuse(Message("it asks for a custom validator, but has none"));
    }
    return std::nullopt;
  }
  auto programs = namesIn(package.files(), folder);
  std::erase_if(programs, [](const std::string& name) {
    return name.starts_with("README") || name.ends_with(".h") || name.ends_with(".hpp");
  });
  if (programs.size() == 1 && !package.files().contains(folder + "/" + programs.front())) {
    return folder + "/" + programs.front();
  }
  if (programs.size() > 1 && folder == "output_validators") {
    package.refuse(Message("it has several output validators, and a problem has one checker"));
  }
  return folder;
}

}  // namespace

bool hasOwnScripts(const Package& package, const std::string& program) {
  return package.has(program + "/build") || package.has(program + "/run");
}

void requirePlainProblem(const Package& package) {
  for (const std::string type : {"interactive", "multi-pass", "submit-answer"}) {
    if (package.hasType(type)) {
      package.refuse(Message("problems of type {} are not supported", type));
    }
  }
  for (const auto& type : argumentsIn(package.metadata().find("type"))) {
    if (type != "pass-fail" && type != "scoring") {
      package.refuse(Message("the type '{}' is not known", type));
    }
  }
  const auto* grading = package.metadata().find("grading");
  const auto* objective = grading != nullptr ? grading->find("objective") : nullptr;
  if (package.hasType("score") || (objective != nullptr && objective->text() == "min")) {
    package.refuse(
        Message("it scores how good an answer is, and a case here only passes or fails"));
  }
  if (package.has("include")) {
    package.refuse(Message("it adds the files of include/ to every solution"));
  }
  if (package.has("static_validator")) {
    package.refuse(Message("it judges solutions' sources with static_validator/"));
  }
  for (const auto& test : judgedCases(package)) {
    if (package.has(test + ".files") || !argumentsIn(inherited(package, test, {"args"})).empty()) {
      package.refuse(Message("{} gives a solution files or arguments, not just its stdin", test));
    }
  }
}

std::string judgingOf(const Package& package, FileTree& files, Notes& notes) {
  auto arguments = validatorArguments(package);
  const auto validator = outputValidator(package, notes);
  if (!validator) {
    return comparisonLine(package, arguments, notes);
  }
  if (hasOwnScripts(package, *validator)) {
    package.refuse(Message("{} needs its own build or run script", *validator));
  }
  const auto sources = package.program(*validator);
  // The usual headers can all report a score, so only the validator's own text tells.
  const auto mayScore = [](const auto& file) {
    return !file.first.ends_with(".h") && contains(file.second, "score");
  };
  if (package.hasType("scoring") && !package.isLegacy() && std::ranges::any_of(sources, mayScore)) {
    package.refuse(
        Message("{} may give partial scores, and a case here only passes or fails", *validator));
  }
  addUnder(files, "checker", within(sources, std::filesystem::path(*validator).filename()));
  std::ranges::transform(arguments, arguments.begin(), yaml::quoted);
  return fmt::format("checker: {{file: checker, convention: icpc, arguments: [{}]}}\n",
                     joined(arguments));
}

}  // namespace grader::icpc
