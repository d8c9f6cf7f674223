#include "grader/app/problems.hpp"

#include <array>
#include <set>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "grader/app/doctor.hpp"
#include "grader/app/generate.hpp"
#include "grader/app/verify.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/cli/options.hpp"
#include "grader/kinds/table.hpp"
#include "grader/report/console.hpp"

namespace grader::cli {
namespace {

Exit list(const CourseSettings& settings) {
  std::vector<TableRow> rows{{{"Id", Tone::Strong},
                              {"Kind", Tone::Strong},
                              {"Points", Tone::Strong, true},
                              {"Title", Tone::Strong},
                              {"Also known as", Tone::Strong}}};
  for (const auto& problem : listProblems(settings)) {
    rows.push_back({{problem.id},
                    {std::string(problem.kind->name())},
                    {fmt::format("{}", problem.points), Tone::Plain, true},
                    {problem.title},
                    {joined(problem.aliases), Tone::Faint}});
  }
  fmt::print("{}", layOut(rows, Palette(stdout)));
  return Exit::Done;
}

Exit answer(const AnswerRequest& request) {
  fmt::print("{}\n", answerInput(request));
  return Exit::Done;
}

Exit generate(const GenerateRequest& request) {
  auto exit = Exit::Done;
  for (const auto& [id, file, seed, state, warning] : generateSuites(request)) {
    if (warning) {
      printWarning(*warning);
    }
    if (state == Generated::State::NoGenerator) {
      fmt::print("{}: has no generator\n", id);
    } else if (state == Generated::State::UpToDate) {
      fmt::print("{}: up to date with seed {}\n", id, seed);
    } else if (state == Generated::State::Written) {
      fmt::print("{}: wrote {} with seed {}\n", id, file.string(), seed);
    } else {
      fmt::print("{0}: {1} is stale; run `grader generate {0}`\n", id, file.string());
      exit = Exit::FoundFailure;
    }
  }
  return exit;
}

Exit verify(const CourseSettings& settings) {
  const Palette palette(stdout);
  const std::array marks{palette(Tone::Good, "ok  "), palette(Tone::Partial, "note"),
                         palette(Tone::Bad, "FAIL"), palette(Tone::Attention, "?   ")};
  std::set<Finding::Level> seen;
  for (const auto& [problem, findings] : verifyProblems(settings)) {
    fmt::print("{}\n", palette(Tone::Strong, problem));
    for (const auto& [level, text] : findings) {
      fmt::print("  {} {}\n", marks[static_cast<std::size_t>(level)],
                 replaced(text, "\n", "\n       "));
      seen.insert(level);
    }
  }
  if (seen.contains(Finding::Level::Failure)) {
    return Exit::FoundFailure;
  }
  return seen.contains(Finding::Level::NotChecked) ? Exit::NotGraded : Exit::Done;
}

/// Returns what follows `grader verify` to name the problem.
std::string sayAdded(const AddedProblem& added, const std::string& problems) {
  if (added.hidesInstalled) {
    fmt::print(stderr,
               "note: ./problems is new. In this folder the grader now uses it in place of the\n"
               "installed twelve. To have them here too: cp -rn '{}/.' problems\n",
               installedProblems().string());
  }
  return added.folder.filename().string() +
         (problems == "problems" ? "" : " --problems " + problems);
}

Exit start(const AddProblemRequest& request) {
  const auto added = startProblem(request);
  fmt::print(
      "Wrote {0}:\n  {1}\nMake it yours, then run:\n  grader generate {2}\n  grader verify {2}\n",
      added.folder.string(), joined(added.files, "\n  "), sayAdded(added, request.course.folder));
  return Exit::Done;
}

Exit importPackage(const AddProblemRequest& request) {
  const auto added = importProblem(request);
  const auto arguments = sayAdded(added, request.course.folder);
  fmt::print("Wrote {}\n{}", added.folder.string(),
             added.notes.empty() ? "" : "Not carried over as it was:\n");
  for (const auto& note : added.notes) {
    fmt::print("  {}\n", printable(note));
  }
  fmt::print("Next: grader verify {}\n", arguments);
  return Exit::Done;
}

Exit doctor(const CourseSettings& settings) {
  const auto checkup = checkUp(settings);
  const Palette palette(stdout);
  for (const auto& [subject, works, detail, isOptional] : checkup.items) {
    const auto failure = isOptional ? palette(Tone::Plain, "lacks") : palette(Tone::Bad, "FAILS");
    fmt::print("{} {}\n", works ? palette(Tone::Good, "works") : failure, subject);
    if (!detail.empty()) {
      fmt::print("{}\n", printableBlock(detail, "      "));
    }
  }
  return checkup.gradesEverything ? Exit::Done : Exit::NotGraded;
}

void addList(CLI::App& app, Commands& commands) {
  auto [command, settings] = commands.add(app, "list", "List the problems", list);
  addProblemsOption(command, settings);
  command.footer("Examples:\n  grader list\n  grader list --problems week-3");
}

void addAnswer(CLI::App& app, Commands& commands) {
  auto [command, request] =
      commands.add(app, "answer", "Print what the reference says for an input", answer);
  command.add_option("PROBLEM", request.problem, "An id from `grader list`")->required();
  command.add_option("INPUT", request.input, "As it is written in a suite")->required();
  addSandboxOption(command, request.course);
  addProblemsOption(command, request.course);
  command.footer(R"help(Examples:
  grader answer dadi 8320/2/422
  grader answer dice-421 "321 421 654"
  grader answer mastermind "contaBall([1,2,4,4],[4,3,4,3])")help");
}

void addGenerate(CLI::App& app, Commands& commands) {
  auto [command, request] =
      commands.add(app, "generate", "Write each problem's generated.yaml", generate);
  command.add_option("PROBLEM", request.course.only, "By default, all");
  const auto storeSeed = [&seed = request.seed](const std::string& text) {
    seed = parseNumber<std::uint64_t>(text);
    if (!seed && !text.empty()) {
      throw InputError(Message("--seed takes a whole number, not '{}'", text));
    }
  };
  command
      .add_option_function<std::string>("--seed", storeSeed,
                                        "For fresh cases; by default, the last one used")
      ->type_name("N");
  command.add_flag("--check", request.onlyCheck, "Write nothing, and fail if a file is stale");
  addJobsOption(command, request.course);
  addSandboxOption(command, request.course);
  addProblemsOption(command, request.course);
  command.footer("Examples:\n  grader generate dadi --seed 2027\n  grader generate --check");
}

void addVerify(CLI::App& app, Commands& commands) {
  auto [command, settings] =
      commands.add(app, "verify", "Check that suites are sound and strong", verify);
  command.add_option("PROBLEM", settings.only, "By default, all");
  addJobsOption(command, settings);
  addSandboxOption(command, settings);
  addProblemsOption(command, settings);
  command.footer("Examples:\n  grader verify\n  grader verify scopa");
}

void addTargetOption(CLI::App& command, CourseSettings& settings) {
  settings.folder = "problems";
  command
      .add_option("--problems", settings.folder, "The folder to add it to; by default ./problems")
      ->type_name("DIR");
}

void addNew(CLI::App& app, Commands& commands) {
  auto [command, request] =
      commands.add(app, "new", "Start a problem from a small one that works", start);
  command.add_option("ID", request.id, "The name of its folder")->required();
  request.kind = kindNames().front();
  addChoice(
      command, "--kind", kindNames(),
      [&kind = request.kind](const std::string& name) { kind = name; },
      "What students hand in; by default a program");
  addTargetOption(command, request.course);
  command.footer("Examples:\n  grader new primes\n  grader new palindrome --kind turing");
}

void addImport(CLI::App& app, Commands& commands) {
  auto [command, request] =
      commands.add(app, "import", "Make a problem from an ICPC or Kattis package", importPackage);
  command.add_option("PACKAGE", request.package, "A folder, a .zip or a .kpp")->required();
  command.add_option("--id", request.id, "By default, the package's name")->type_name("ID");
  addSandboxOption(command, request.course);
  addTargetOption(command, request.course);
  command.footer("Examples:\n  grader import contest/bridges\n  grader import B.zip --id bridges");
}

void addDoctor(CLI::App& app, Commands& commands) {
  auto [command, settings] =
      commands.add(app, "doctor", "Say which sandboxes and languages work here", doctor);
  addSandboxOption(command, settings);
  addProblemsOption(command, settings);
  command.footer("Example:\n  grader doctor");
}

}  // namespace

void addProblemCommands(CLI::App& app, Commands& commands) {
  for (const auto add :
       {addList, addAnswer, addGenerate, addVerify, addNew, addImport, addDoctor}) {
    add(app, commands);
  }
}

}  // namespace grader::cli
