#include "grader/app/generate.hpp"

#include <algorithm>
#include <iterator>

#include "grader/base/system/file.hpp"
#include "grader/base/system/parallel.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/collect/samples.hpp"
#include "grader/explain/mutation/source_mutants.hpp"
#include "grader/problems/mutants.hpp"
#include "grader/problems/other_inputs.hpp"
#include "grader/problems/problem_tools.hpp"
#include "grader/problems/suite_file.hpp"
#include "grader/store/output_folder.hpp"
#include "reference/builtin.hpp"

namespace grader {
namespace {

std::vector<Group> groupsFromProgram(Course& course, const Problem& problem, std::uint64_t seed) {
  const auto printed = runGenerator(problem, course.toolSource(problem, problem.generatorFile),
                                    seed, course.toolchain());
  const auto name = "the output of " + (problem.folder / problem.generatorFile).string();
  const auto start = replaced(replaced(trimmed(printed).substr(0, 40), " ", ""), "\n", "");
  if (start.starts_with("groups:") || start.starts_with("{\"groups\"")) {
    return parseSuite(printed, name, problem).groups;
  }
  Group group{.name = "generated", .file = name};
  for (const auto line : lines(printed)) {
    const auto number = group.cases.size() + 1;
    try {
      group.cases.push_back({problem.kind->normalInput(withoutLastLineEnds(line)), {}, number});
    } catch (const InputError& error) {
      throw InputError(error.diagnostic().message, {name, number, 0, std::string(line)});
    }
  }
  if (group.cases.empty()) {
    throw DiagnosticError(Message("the generator printed no inputs"),
                          {problem.folder / problem.generatorFile});
  }
  return {std::move(group)};
}

std::vector<Case> casesAgainstSourceMutants(Course& course, const CheckedSuite& suite,
                                            std::uint64_t seed) {
  const auto samples = readSamples(suite.problem(), "accepted", course.languages());
  if (samples.empty() || !hasOtherInputs(suite)) {
    return {};
  }
  SourceMutator mutator(suite, seed, course.runners(), course.toolchain());
  std::vector<const Case*> added;
  for (const auto& sample : samples) {
    try {
      if (const auto report = mutator.test(sample.solution, added)) {
        added.insert(added.end(), report->casesToAdd.begin(), report->casesToAdd.end());
      }
    } catch (const CompileError& error) {
      throw DiagnosticError(causedBy(Message("this accepted solution does not compile"),
                                     {suite.problem().folder / "solutions/accepted" / sample.name},
                                     error.diagnostic()));
    }
  }
  std::vector<Case> cases;
  cases.reserve(added.size());
  for (const auto* test : added) {
    cases.push_back(*test);
  }
  return cases;
}

/// The reference's groups, with cases added that tell the accepted solutions from their mutants.
Suite generateSuite(Course& course, const Problem& problem, std::uint64_t seed) {
  const auto* reference = course.referenceOf(problem);
  const auto judges = course.judgesOf(problem);
  Suite suite{seed};
  if (!problem.generatorFile.empty()) {
    suite.groups = groupsFromProgram(course, problem, seed);
  }
  for (auto& [name, weight, inputs] :
       reference != nullptr ? reference->generate(seed) : std::vector<InputGroup>()) {
    auto& group = suite.groups.emplace_back(
        Group{.name = name, .weight = weight, .file = problem.folder / "problem.yaml"});
    for (auto& input : inputs) {
      group.cases.push_back({std::move(input)});
    }
  }
  if (suite.groups.empty()) {
    return suite;
  }
  const CheckedSuite answered(problem, std::move(suite.groups), reference, {}, judges);
  suite.groups = answered.groups();

  if (problem.mutate) {
    std::ranges::move(casesAgainstSourceMutants(course, answered, seed),
                      std::back_inserter(suite.groups.back().cases));
  }
  if (problem.kind->mutantTester() != nullptr && !problem.checker) {
    for (const auto& sample : readSamples(problem, "accepted", course.languages())) {
      const CheckedSuite checked(problem, suite.groups, reference, {}, judges);
      for (auto& found : testMutants(checked, sample.solution, seed).killingCases) {
        suite.groups.back().cases.push_back(std::move(found.test));
      }
    }
  }
  return suite;
}

}  // namespace

std::vector<Generated> generateSuites(const GenerateRequest& request) {
  Course course(request.course, reference::builtins());
  const auto& problems = course.problems();
  std::vector<Suite> suites(problems.size());
  std::vector<Generated> all(problems.size());
  inParallel(problems.size(), course.jobs(), [&](std::size_t i) {
    all[i] = {problems[i].id, problems[i].folder / generatedSuiteFile,
              request.seed ? *request.seed : recordedSeed(problems[i])};
    suites[i] = generateSuite(course, problems[i], all[i].seed);
  });

  for (std::size_t i = 0; i < all.size(); ++i) {
    auto& [problem, file, seed, state, warning] = all[i];
    const auto text = suiteText(suites[i], *problems[i].kind);
    if (suites[i].groups.empty()) {
      state = Generated::State::NoGenerator;
    } else if (exists(file) && withUnixLineEnds(decodeText(readFile(file))) == text) {
      state = Generated::State::UpToDate;
    } else if (!request.onlyCheck) {
      if (exists(file) && !decodeText(readFile(file)).starts_with(lines(text).front())) {
        const auto kept = freeNameBeside(file);
        copy_file(file, kept);
        warning = keptWarning(file, kept);
      }
      writeFile(file, text);
      state = Generated::State::Written;
    }
  }
  return all;
}

}  // namespace grader
