#include <algorithm>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/base/yaml/yaml.hpp"
#include "grader/kinds/turing/mutants.hpp"
#include "grader/kinds/turing/replay.hpp"
#include "grader/kinds/turing/tape_runner.hpp"

namespace grader {
namespace {

/// At least half of the lines that are not comments are rules.
bool looksLikeMachine(std::string_view text) {
  std::size_t rules = 0;
  std::size_t others = 0;
  for (auto line : lines(text)) {
    line = trimmed(line);
    if (!line.empty() && !line.starts_with('#')) {
      ++(line.starts_with('(') && std::ranges::count(line, ',') >= 3 ? rules : others);
    }
  }
  return rules > 0 && rules >= others;
}

/// An input is a machine's first tape, and the answer is its last.
class TuringKind : public Kind {
 public:
  std::string_view name() const override { return "turing"; }

  void readKeys(const yaml::Node& root, Problem& /*problem*/) override {
    root.refuseKey("compare", "tapes are compared exactly");
  }

  const SourceFormat* format() const override {
    static const SourceFormat machines{"Turing machines",
                                       {".tm", ".t"},
                                       looksLikeMachine,
                                       Message("does not look like a Turing machine")};
    return &machines;
  }
  std::unique_ptr<Runner> prepare(const Problem& problem, const Solution& solution,
                                  Toolchain& /*toolchain*/) const override {
    return makeTapeRunner(problem, solution);
  }
  MutantTester mutantTester() const override { return testMachineMutants; }

  std::string normalInput(std::string_view input) const override {
    return upperCased(normalText(input));
  }
  std::string normalAnswer(std::string_view /*input*/, std::string_view answer) const override {
    return upperCased(trimmed(answer));
  }
  std::string normalPiece(std::string_view piece, bool /*isSymbol*/,
                          bool& /*inString*/) const override {
    return upperCased(piece);
  }
  std::vector<Check> checksFor(std::string answer) const override {
    return {{tapeCheck, std::move(answer)}};
  }

  /// A blank on a tape is a symbol like any other.
  std::string shownLine(std::string_view line) const override { return replaced(line, " ", "·"); }
  std::optional<std::string> replay(const SourceText& source, const FailedCase& failure,
                                    std::uint64_t stepLimit) const override {
    return recordReplay(source, failure, stepLimit);
  }
};

}  // namespace

std::shared_ptr<Kind> turingKind() {
  return std::make_shared<TuringKind>();
}

}  // namespace grader
