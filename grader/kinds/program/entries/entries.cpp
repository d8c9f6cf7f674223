#include "grader/kinds/program/entries/entries.hpp"

#include <filesystem>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "grader/base/text/strings.hpp"
#include "grader/kinds/caller_marks.hpp"
#include "grader/kinds/program/entries/audition.hpp"

namespace grader {
namespace entries {
namespace {

constexpr std::size_t mostCallsTried = 64;

/// `words` is also what a student gets who declares nothing.
std::vector<Shape> shapesFor(const std::string& format) {
  if (const auto shape = named<Shape>(replaced(format, "json-", ""))) {
    return {*shape};
  }
  return {Shape::Ints, Shape::Strings, Shape::Lists, Shape::Text};
}

Message descriptionOf(Shape shape) {
  switch (shape) {
    case Shape::Ints:
      return Message("the function was given a list of numbers; 'format' can ask for another");
    case Shape::Strings:
      return Message("the function was given a list of strings; 'format' can ask for another");
    case Shape::Lists:
      return Message("the function was given a list of lists; 'format' can ask for another");
    case Shape::Text:
      break;
  }
  return Message("the function was given the rolls as one string; 'format' can ask for a list");
}

class EntryFinder {
 public:
  EntryFinder(const Problem& problem, const Solution& solution, const RunnerFactory& programs,
              Toolchain& toolchain)
      : problem_(problem),
        solution_(solution),
        programs_(programs),
        toolchain_(toolchain),
        audition_(problem, solution, toolchain.sandbox()) {}

  /// Each roll is an argument, or the whole list is one.
  std::unique_ptr<Runner> withArguments() {
    const std::shared_ptr program = programs_(problem_, solution_);
    const bool isJson = solution_.options.at("format") != "words";
    for (const bool isWhole : {isJson, !isJson}) {
      const Way way{program, [isWhole, text = audition_.text()](Runner& runner, const auto& rolls) {
                      return runner.play("", {.arguments = argumentsFor(rolls, isWhole, text)});
                    }};
      if (!audition_.isWon()) {
        audition_.consider(way, audition_.attempt(way));
      }
    }
    return winner();
  }

  /// Or as a program, if it has no function but prints.
  std::unique_ptr<Runner> asFunction() {
    if (findFunction()) {
      return winner();
    }
    if (callerError_ && !mayBeAProgram()) {
      throw CompileError(*callerError_);
    }
    auto program = programs_(problem_, solution_);
    if (printsNothing(*program)) {
      throw CompileError({Message("has no function that takes the list of rolls"), {}, loadLog_});
    }
    return program;
  }

  /// Or as a function, if it is silent or cannot be built for want of a `main`.
  std::unique_ptr<Runner> asProgram() {
    std::unique_ptr<Runner> program;
    try {
      program = programs_(problem_, solution_);
    } catch (const CompileError&) {
      const bool hasMain = !solution_.language->entryWord.empty() && mayBeAProgram();
      if (!hasMain && findFunction()) {
        return winner();
      }
      if (callerError_ && !mayBeAProgram()) {
        throw CompileError(*callerError_);
      }
      throw;
    }
    const bool isScript = solution_.language->entryWord.empty();
    return isScript && printsNothing(*program, /*withoutFault=*/true) && findFunction()
               ? winner()
               : std::move(program);
  }

 private:
  static std::vector<std::string> argumentsFor(const std::string& rolls, bool isWhole,
                                               const RollText& text) {
    if (isWhole) {
      return {text.write(rolls)};
    }
    std::vector<std::string> arguments;
    for (const auto roll : words(rolls)) {
      const auto list = text.write(roll);
      arguments.push_back(list.starts_with('[') ? list.substr(1, list.size() - 2) : list);
    }
    return arguments;
  }

  bool mayBeAProgram() const {
    const auto& word = solution_.language->entryWord;
    return word.empty() || !firstMatch(R"(\b)" + word + R"(\b)", textOf(solution_)).empty();
  }

  bool printsNothing(Runner& program, bool withoutFault = false) {
    const auto attempt = audition_.attempt(
        {{std::shared_ptr<Runner>(), &program}, [&](Runner& runner, const std::string& rolls) {
           return attemptOn(runner, audition_.text().write(rolls));
         }});
    return trimmed(printedIn(attempt)).empty() && !(withoutFault && attempt.fault);
  }

  bool findFunction() {
    const auto shapes = shapesFor(solution_.options.at("format"));
    const auto callers = callersOf(problem_, solution_, shapes, toolchain_);
    if (callers.empty() && solution_.language->entryWord.empty() &&
        solution_.options.at(entryOption) == "function") {
      throw DiagnosticError(Message("functions cannot be graded in {}", solution_.language->name));
    }
    bool anyCompiles = false;
    for (const auto& caller : callers) {
      if (audition_.isOver()) {
        break;
      }
      try {
        const auto program = build(caller);
        anyCompiles = true;
        for (const auto shape : caller.shapes) {
          tryCalls(program, shape);
        }
      } catch (const CompileError& error) {
        // The fewest complaints come with the likeliest type.
        if (!callerError_ ||
            lines(error.diagnostic().log).size() < lines(callerError_->log).size()) {
          callerError_ = error.diagnostic();
        }
      }
    }
    if (anyCompiles) {
      callerError_.reset();
    }
    return audition_.best().has_value();
  }

  std::shared_ptr<Runner> build(const Caller& caller) const {
    struct Built {
      Problem problem;
      std::unique_ptr<Runner> runner;
    };
    // Named after the caller, so that Java starts from it and not from a `main` of the student's.
    auto built = std::make_shared<Built>();
    built->problem = {.id = "GraderCaller", .kind = problem_.kind, .limits = problem_.limits};
    built->runner = programs_(built->problem, caller.program);
    return {built, built->runner.get()};
  }

  void tryCalls(const std::shared_ptr<Runner>& program, Shape shape) {
    const auto file = std::filesystem::path(solution_.files.front().name).filename().string();
    for (std::size_t call = 0; call < mostCallsTried && !audition_.isOver(); ++call) {
      Way way{.program = program,
              .start =
                  [=](Runner& runner, const std::string& rolls) {
                    return attemptOn(
                        runner, fmt::format("{} {}\n{}\n{}", call, nameOf(shape), rolls, file));
                  },
              .description = descriptionOf(shape)};
      const auto attempt = audition_.attempt(way);
      if (printedIn(attempt).find(callerMark) == std::string_view::npos) {
        loadLog_ = attempt.fault ? attempt.fault->log : attempt.log;
        return;
      }
      for (const std::size_t part : {2, 1, 3}) {  // Returned, printed, or left in the list.
        way.part = part;
        audition_.consider(way, attempt);
      }
    }
  }

  std::unique_ptr<Runner> winner() const {
    const auto& way = audition_.best().value();
    std::vector<Diagnostic> warnings;
    if (!audition_.isWon() && !way.description.empty() && solution_.language->entryWord.empty() &&
        solution_.options.at("format") == "words") {
      warnings.push_back({way.description});
    }
    return runnerFor(way, audition_.text(), std::move(warnings));
  }

  const Problem& problem_;
  const Solution& solution_;
  const RunnerFactory& programs_;
  Toolchain& toolchain_;
  Audition audition_;
  std::optional<Diagnostic> callerError_;  ///< Only if no caller compiles.
  std::string loadLog_;
};

}  // namespace
}  // namespace entries

std::unique_ptr<Runner> runnerForEntry(const Problem& problem, const Solution& solution,
                                       const RunnerFactory& programs, Toolchain& toolchain) {
  entries::EntryFinder finder(problem, solution, programs, toolchain);
  const auto& entry = solution.options.at(entryOption);
  if (entry == "arguments") {
    return finder.withArguments();
  }
  return entry == "function" ? finder.asFunction() : finder.asProgram();
}

}  // namespace grader
