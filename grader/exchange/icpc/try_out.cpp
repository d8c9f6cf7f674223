#include <algorithm>
#include <array>

#include "grader/base/system/file.hpp"
#include "grader/collect/samples.hpp"
#include "grader/exchange/icpc/draft.hpp"
#include "grader/mark/mark.hpp"

namespace grader::icpc {
namespace {

namespace fs = std::filesystem;

/// Multiples of the package's time resolution, to be tried in turn as its limit.
constexpr std::array timeSteps{1, 2, 3, 5, 8, 12, 20, 30};

/// `verify` asks for 2, which should hold on a busier day too.
constexpr double leastTimeMargin = 2.5;

Message firstLineOf(const Diagnostic& diagnostic) {
  const auto text = diagnostic.message.text();
  const auto end = text.find('\n');
  return end == std::string::npos ? diagnostic.message : Message("{}", text.substr(0, end));
}

/// The draft as a problem in a folder of its own, where nothing of the teacher's is touched.
class DraftRun {
 public:
  DraftRun(Draft& draft, const std::string& id, CourseSettings settings)
      : draft_(draft), settings_(std::move(settings)), folder_(stage_.path() / "problems" / id) {
    writeNewFolder(folder_, draft_.files);
    if (const auto languages = fs::path(settings_.folder) / "languages.yaml"; exists(languages)) {
      writeFile(folder_.parent_path() / "languages.yaml", readFile(languages));
    }
    settings_.sandbox.secrets.emplace_back(settings_.folder);
    settings_.folder = folder_.parent_path();
  }

  void run() {
    load("");
    if (suite_->trouble()) {
      throw DiagnosticError(*suite_->trouble());
    }
    tryAccepted();
    tryWrong();
    const auto validator = chooseValidator();
    draft_.files["problem.yaml"] = draft_.problemText(validator);
  }

 private:
  void load(const std::string& validator) {
    writeFile(folder_ / "problem.yaml", draft_.problemText(validator));
    suite_.reset();
    course_ = std::make_unique<Course>(settings_, Builtins());
    suite_ = course_->suiteOf(course_->problems().front());
  }

  void keep(const PackageProgram& program) {
    draft_.files.insert(program.files.begin(), program.files.end());
  }

  void leaveOut(const PackageProgram& program, const Message& reason) {
    draft_.notes.push_back(Message("{}: left out; {}", program.origin, reason));
  }

  bool hasKnownLanguage(const PackageProgram& program) {
    const bool isKnown = std::ranges::any_of(program.files, [&](const auto& file) {
      return std::ranges::any_of(course_->languages(),
                                 [&](const Language& one) { return one.compiles(file.first); });
    });
    if (!isKnown) {
      leaveOut(program, Message("it is in no language that the grader knows"));
    }
    return isKnown;
  }

  std::optional<Solution> solutionOf(const PackageProgram& program) {
    if (!hasKnownLanguage(program)) {
      return std::nullopt;
    }
    const TemporaryFolder place(stage_.path());
    writeNewFolder(place.path(), program.files);
    try {
      return readSolution(suite_->problem(), {place.path() / program.path}, course_->languages());
    } catch (const InputError& error) {
      leaveOut(program, firstLineOf(error.diagnostic()));
      return std::nullopt;
    }
  }

  Grade graded(const Solution& solution, Duration time) const {
    auto timed = suite_->problem();
    timed.limits.time = time;
    const Tester tester{[&](const Problem& /*problem*/, const Solution& same) {
      return course_->runners()(timed, same);
    }};
    return gradeOf(tester.test(*suite_, solution, Feedback::ScoreOnly), summaryOf(*suite_),
                   Scoring::Contest);
  }

  /// Raises a time limit that the package leaves open, until the solution fits within it.
  Grade gradedWithMargin(const Solution& solution, Duration resolution) {
    if (!draft_.timeMargin) {
      return graded(solution, draft_.limits.time / 2);
    }
    const auto margin = std::max(*draft_.timeMargin, leastTimeMargin);
    Grade grade;
    for (const auto step : timeSteps) {
      const auto limit = resolution * step;
      if (limit < draft_.limits.time) {
        continue;
      }
      grade = graded(solution, std::chrono::ceil<Duration>(limit / margin));
      if (grade.verdict != Verdict::TimeLimit) {
        draft_.limits.time = grade.verdict == Verdict::Accepted ? limit : draft_.limits.time;
        break;
      }
    }
    return grade;
  }

  static Message whatHappened(const Grade& grade) {
    if (grade.verdict == Verdict::TimeLimit) {
      return Message("it needs more than half of the time limit here");
    }
    const Message gets("it gets {} here", Message(nameOf(grade.verdict)));
    return grade.verdict == Verdict::NotGraded && grade.evidence.error
               ? Message("{}: {}", gets, firstLineOf(*grade.evidence.error))
               : gets;
  }

  void tryAccepted() {
    const auto resolution = draft_.limits.time;
    bool anyPasses = false;
    std::optional<Diagnostic> doubt;
    for (const auto& program : draft_.accepted) {
      const auto solution = solutionOf(program);
      if (!solution) {
        continue;
      }
      const auto grade = gradedWithMargin(*solution, resolution);
      if (grade.verdict == Verdict::Accepted) {
        anyPasses = true;
        keep(program);
        continue;
      }
      leaveOut(program, whatHappened(grade));
      if (grade.verdict == Verdict::NotGraded || grade.verdict == Verdict::WrongAnswer) {
        doubt = grade.evidence.error.value_or(
            Diagnostic{Message("cannot be imported: no accepted solution passes here, and {} gets "
                               "wrong-answer",
                               program.origin)});
      }
    }
    if (!anyPasses && doubt) {
      throw DiagnosticError(*doubt);
    }
    if (draft_.timeMargin) {
      draft_.notes.push_back(Message(
          "the package states no time limit; it is set to {}, {}", toText(draft_.limits.time),
          anyPasses ? Message("from its accepted solutions on this machine")
                    : Message("which is only a guess")));
    }
  }

  void tryWrong() {
    for (const auto& program : draft_.wrong) {
      if (const auto solution = solutionOf(program)) {
        const auto grade = graded(*solution, draft_.limits.time);
        if (grade.verdict == Verdict::Accepted) {
          leaveOut(program, Message("it passes every case here, so a student's like it would too"));
        } else if (grade.evidence.error) {
          leaveOut(program, whatHappened(grade));
        } else {
          keep(program);
        }
      }
    }
  }

  std::optional<Diagnostic> troubleWithValidator(const PackageProgram& program) {
    fs::remove_all(folder_ / "validator");
    for (const auto& [path, bytes] : program.files) {
      writeFile(folder_ / path, bytes);
    }
    try {
      load(program.path);
      return suite_->trouble();
    } catch (const InputError& error) {
      return error.diagnostic();
    }
  }

  /// The first that takes every input.
  std::string chooseValidator() {
    std::erase_if(draft_.validators,
                  [&](const PackageProgram& one) { return !hasKnownLanguage(one); });
    std::string chosen;
    for (const auto& program : draft_.validators) {
      if (!chosen.empty()) {
        leaveOut(program, Message("a problem has one validator"));
      } else if (const auto trouble = troubleWithValidator(program)) {
        leaveOut(program, firstLineOf(*trouble));
      } else {
        chosen = program.path;
        keep(program);
      }
    }
    return chosen;
  }

  Draft& draft_;
  CourseSettings settings_;
  TemporaryFolder stage_;
  fs::path folder_;
  std::unique_ptr<Course> course_;
  std::unique_ptr<CheckedSuite> suite_;
};

}  // namespace

void tryOut(Draft& draft, const std::string& id, CourseSettings settings) {
  DraftRun(draft, id, std::move(settings)).run();
}

}  // namespace grader::icpc
