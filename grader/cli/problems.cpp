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

Exit list(const CourseSettings& settings, const Wording& say) {
  std::vector<TableRow> rows{{{say("Id"), Tone::Strong},
                              {say("Kind"), Tone::Strong},
                              {say("Points"), Tone::Strong, true},
                              {say("Title"), Tone::Strong},
                              {say("Also known as"), Tone::Strong}}};
  for (const auto& problem : listProblems(settings)) {
    rows.push_back({{problem.id},
                    {std::string(problem.kind->name())},
                    {fmt::format("{}", problem.points), Tone::Plain, true},
                    {say.about({.texts = problem.texts}, problem.title)},
                    {joined(problem.aliases), Tone::Faint}});
  }
  fmt::print("{}", layOut(rows, Palette(stdout)));
  return Exit::Done;
}

Exit answer(const AnswerRequest& request, const Wording& /*say*/) {
  fmt::print("{}\n", answerInput(request));
  return Exit::Done;
}

Exit generate(const GenerateRequest& request, const Wording& say) {
  auto exit = Exit::Done;
  for (const auto& [id, file, seed, state, warning] : generateSuites(request)) {
    if (warning) {
      printWarnings({*warning}, say);
    }
    if (state == Generated::State::NoGenerator) {
      fmt::print("{}: {}\n", id, say("has no generator"));
    } else if (state == Generated::State::UpToDate) {
      fmt::print("{}: {}\n", id, say("up to date with seed {}", seed));
    } else if (state == Generated::State::Written) {
      fmt::print("{}: {}\n", id, say("wrote {} with seed {}", file.string(), seed));
    } else {
      fmt::print("{}: {}\n", id, say("{} is stale; run `grader generate {}`", file.string(), id));
      exit = Exit::FoundFailure;
    }
  }
  return exit;
}

Exit verify(const CourseSettings& settings, const Wording& say) {
  const Palette palette(stdout);
  const std::array marks{palette(Tone::Good, "ok  "), palette(Tone::Partial, say("note")),
                         palette(Tone::Bad, say("FAIL")), palette(Tone::Attention, "?   ")};
  std::set<Finding::Level> seen;
  for (const auto& [problem, findings] : verifyProblems(settings, say)) {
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
std::string sayAdded(const AddedProblem& added, const std::string& problems, const Wording& say) {
  if (added.hidesInstalled) {
    fmt::print(
        stderr, "{}\n",
        say("note: ./problems is new. In this folder the grader now uses it in place of the\n"
            "installed twelve. To have them here too: cp -rn '{}/.' problems",
            installedProblems().string()));
  }
  return added.folder.filename().string() +
         (problems == "problems" ? "" : " --problems " + problems);
}

Exit start(const AddProblemRequest& request, const Wording& say) {
  const auto added = startProblem(request);
  fmt::print("{0}:\n  {1}\n{2}\n  grader generate {3}\n  grader verify {3}\n",
             say("Wrote {}", added.folder.string()), joined(added.files, "\n  "),
             say("Make it yours, then run:"), sayAdded(added, request.course.folder, say));
  return Exit::Done;
}

Exit importPackage(const AddProblemRequest& request, const Wording& say) {
  const auto added = importProblem(request);
  const auto arguments = sayAdded(added, request.course.folder, say);
  fmt::print("{}\n{}", say("Wrote {}", added.folder.string()),
             added.notes.empty() ? "" : say("Not carried over as it was:") + "\n");
  for (const auto& note : added.notes) {
    fmt::print("  {}\n", say.described({note}));
  }
  fmt::print("{}\n", say("Next: grader verify {}", arguments));
  return Exit::Done;
}

Exit doctor(const CourseSettings& settings, const Wording& say) {
  const auto checkup = checkUp(settings, say);
  const Palette palette(stdout);
  for (const auto& [subject, works, detail, isOptional] : checkup.items) {
    const auto failure =
        isOptional ? palette(Tone::Plain, say("lacks")) : palette(Tone::Bad, say("FAILS"));
    fmt::print("{} {}\n", works ? palette(Tone::Good, say("works")) : failure, subject);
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

}  // namespace

void addProblemCommands(CLI::App& app, Commands& commands) {
  for (const auto add : {addList, addNew, addImport, addGenerate, addVerify, addAnswer}) {
    add(app, commands);
  }
}

void addDoctorCommand(CLI::App& app, Commands& commands) {
  auto [command, settings] =
      commands.add(app, "doctor", "Say which sandboxes and languages work here", doctor);
  addSandboxOption(command, settings);
  addProblemsOption(command, settings);
  command.footer("Example:\n  grader doctor");
}

}  // namespace grader::cli
