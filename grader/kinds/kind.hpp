#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grader/model/runner.hpp"
#include "grader/model/suite.hpp"

namespace grader {

class CaseWriter;
class Toolchain;
namespace yaml {
class Node;
}

/// A way of writing solutions that is a kind's own. It needs no language and no sandbox.
struct SourceFormat {
  std::string name;
  std::vector<std::string> extensions;
  std::function<bool(std::string_view text)> recognises;   ///< For a file whose name says nothing.
  std::function<Message(std::string_view text)> mismatch;  ///< For a file that is not in it.
};

struct KillingCase {
  std::string mutant;
  Case test;
};

struct MutationReport {
  std::size_t mutants = 0;
  std::size_t killed = 0;
  std::size_t separated = 0;  ///< Survivors that fail an input from outside the suite.
  std::size_t inputsSearched = 0;
  std::vector<KillingCase> killingCases;  ///< Between them they kill those survivors.

  std::size_t notToldApart() const { return mutants - killed - separated; }
};

struct MutationCases {
  std::vector<Case> inSuite;
  std::vector<Case> outside;
  std::function<bool(const Case&, std::string_view answer)> accepts;
};

/// Puts the suite to every mutant of a right solution, then looks outside it for a case that each
/// survivor fails.
using MutantTester = MutationReport (*)(const Solution&, const Limits&, MutationCases);

struct PublicPart {
  std::vector<SourceFile> files;
  std::string settings;  ///< Lines for `problem.yaml`.
  std::vector<Message> warnings;
};

/// All that differs between kinds of problem. Each problem has its own, holding what its keys say.
/// Threads may share one once they are read.
class Kind {
 public:
  virtual ~Kind() = default;

  virtual std::string_view name() const = 0;

  // Its keys in `problem.yaml`.

  virtual std::vector<std::string> ownKeys() const { return {}; }
  virtual void readKeys(const yaml::Node& /*root*/, Problem& /*problem*/) {}

  // Its solutions.

  /// Null if they are written in the course's languages.
  virtual const SourceFormat* format() const { return nullptr; }
  /// The names that a solution defines; none if it is a whole program.
  virtual std::vector<std::string> definitions() const { return {}; }
  /// Whether the teacher's code runs it, so that it has no `main` and may be any number of files.
  virtual bool callsIntoSolution() const { return false; }
  /// Throws CompileError if the solution is at fault. The problem must outlive the runner.
  virtual std::unique_ptr<Runner> prepare(const Problem& problem, const Solution& solution,
                                          Toolchain& toolchain) const = 0;
  /// If so, a suite can afford far fewer cases.
  virtual bool startsProgramForEachCase() const { return false; }
  virtual MutantTester mutantTester() const { return nullptr; }

  // Its cases.

  /// The keys of a group that give its cases.
  virtual std::vector<std::string> groupKeys() const { return {"cases"}; }
  virtual std::vector<std::string> caseKeys() const;

  /// Both throw InputError. By default, a case is an `input` and perhaps its `expect`.
  virtual std::vector<Case> readCases(const yaml::Node& group, const Problem& problem) const;
  virtual Case readCase(const yaml::Node& node, const Problem& problem) const;

  /// The lines of a group that `readCases` reads back, and the members of a case's map.
  virtual std::vector<std::string> writeCases(const Group& group, CaseWriter& writer) const;
  virtual std::vector<std::string> writeCase(const Case& test, CaseWriter& writer) const;

  /// Checks or completes the suite with the languages' own tools, before any solution is prepared.
  /// `reference` may be null. Throws InputError if the problem is malformed.
  virtual void settleGroups(std::vector<Group>& /*groups*/, const Problem& /*problem*/,
                            const Solution* /*reference*/, Toolchain& /*toolchain*/) const {}

  /// If not, only `settleGroups` runs the reference.
  virtual bool referenceGivesAnswers() const { return true; }

  /// Fills in the checks that ask the reference, from what it did. Throws InputError, with no
  /// place, if the case is at fault.
  virtual void takeAnswers(Case& test, const Attempt& reference) const;

  /// What else students need to try the visible `groups`, less the cases that they cannot have.
  virtual PublicPart publicPart(const Problem& /*problem*/, std::vector<Group>& /*groups*/) const {
    return {};
  }

  /// The same for feedback on a server, where students run these files but are not given them.
  /// Its warnings are of visible cases that give no feedback.
  virtual PublicPart feedbackPart(const Problem& problem, std::vector<Group>& groups,
                                  Toolchain& /*toolchain*/) const {
    return publicPart(problem, groups);
  }

  /// The one spelling that suites and references use. These throw InputError, with no place.
  virtual std::string normalInput(std::string_view input) const = 0;
  virtual std::string normalAnswer(std::string_view input, std::string_view answer) const = 0;
  /// That spelling for one piece of a described input. `inString` is carried from piece to piece,
  /// and `isSymbol` says that the piece is a letter of an alphabet.
  virtual std::string normalPiece(std::string_view piece, bool isSymbol, bool& inString) const = 0;
  /// Another way to give an empty input, to try on a solution that answers it wrongly.
  virtual std::optional<std::string_view> otherEmptyInput() const { return std::nullopt; }
  /// What a run must show, given the right answer.
  virtual std::vector<Check> checksFor(std::string answer) const = 0;

  // Its answers.

  /// Whether a different text is still right, as far as the problem's `compare` cares.
  virtual bool sameAnswer(const Comparison& /*how*/, const Case& /*test*/,
                          std::string_view /*answer*/) const {
    return false;
  }
  /// How the parts of a case's answer are compared, if it is a value in JSON and not a text.
  virtual std::optional<Comparison> valueComparison(const Comparison& /*how*/,
                                                    const Case& /*test*/) const {
    return std::nullopt;
  }
  /// What a reference printed, as a suite keeps it.
  virtual std::string answerIn(std::string_view output) const;

  /// Less what the student's system added, as a checker should read it.
  virtual std::string tidied(std::string_view answer) const { return std::string(answer); }
  /// Less all that does not matter, to tell whether two solutions fail alike.
  virtual std::string comparableText(const std::string& answer) const { return answer; }

  /// Statements in the solution's language that try the case, if that is how it is tried by hand.
  virtual std::string codeToTry(const Case& /*test*/, const Problem& /*problem*/,
                                const Solution& /*solution*/) const {
    return "";
  }

  // How a failure is shown. Only `results.json` is at hand then, so no keys have been read.

  virtual std::string_view inputWord() const { return "input"; }
  virtual std::string shownLine(std::string_view line) const;
  /// The data for `replay.html`, `.css` and `.js` in the kind's folder, if it has those.
  virtual std::optional<std::string> replay(const SourceText& /*source*/,
                                            const FailedCase& /*failure*/,
                                            std::uint64_t /*stepLimit*/) const {
    return std::nullopt;
  }
};

/// Runners for every kind of problem. The toolchain must outlive them.
RunnerFactory runnersOn(Toolchain& toolchain);

/// With Unix line ends and without the last, which a program gets back when it is run.
std::string normalText(std::string_view input);

}  // namespace grader
