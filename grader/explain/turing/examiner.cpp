#include <algorithm>
#include <iterator>
#include <set>
#include <string>
#include <utility>

#include "grader/base/text/strings.hpp"
#include "grader/explain/case_sample.hpp"
#include "grader/explain/turing/change_search.hpp"
#include "grader/explain/turing/conventions.hpp"
#include "grader/explain/turing/inspection.hpp"
#include "grader/explain/turing/turing.hpp"
#include "grader/kinds/turing/machine/endless.hpp"

namespace grader {

namespace explain_turing {
namespace {

constexpr Work mostWorkOfQuickSearch = 6 * workPerMillisecond;
constexpr Work workForEachRule = workPerMillisecond / 5;
constexpr std::size_t casesOfQuickSearch = 600;
constexpr std::uint64_t longestLoopProof = 10'000;
constexpr std::size_t mostLinesOfLoop = 8;

/// Looks for evidence against one rule. That a rule ran last is none.
class RuleFinder {
 public:
  RuleFinder(const SourceFile& file, const Failure& failure, Inspection& inspection)
      : file_(file),
        failure_(failure),
        trials_(inspection.trials),
        coverage_(inspection.coverage),
        table_(inspection.table),
        machine_(table_.machine()) {}

  /// The rule that a short search mends the machine with, unless another line does as well.
  std::optional<Suspect> byChange() {
    const auto work = std::min(mostWorkOfQuickSearch, workForEachRule * table_.rules().size());
    const auto changes = ChangeSearch(trials_, coverage_).whole(work);
    if (changes.empty() || std::ranges::any_of(changes, [&](const RuleChange& other) {
          return lineOfRule(other.index) != lineOfRule(changes.front().index) &&
                 oddnessOf(table_, other) <= oddnessOf(table_, changes.front());
        })) {
      return std::nullopt;
    }
    const auto& change = changes.front();
    if (change.adds()) {
      return mayHideMistake(table_, change) ? std::nullopt : std::optional(missingRule(change));
    }
    return at(change.index,
              change.sort == RuleChange::Sort::Removal
                  ? Message("check this rule: without it, the machine passes the cases tried")
                  : Message("check this rule: with one of its fields changed, the machine passes "
                            "the cases tried"));
  }

  /// A right rule may go on for ever because of a wrong one before it. So a rule of the loop is
  /// blamed only if it alone does something there that no passing case does.
  Watched byLoop(std::uint64_t stepLimit) const {
    std::set<std::size_t> lines;
    std::set<std::size_t> doubted;
    for (const auto cell : cellsOfLoop(std::min(stepLimit, longestLoopProof))) {
      lines.insert(machine_.origin(cell).line);
      if (coverage_.ofCell(cell).passing == 0) {
        doubted.insert(machine_.origins[cell]);
      }
    }
    if (lines.empty() || lines.size() > mostLinesOfLoop) {
      return {};
    }
    std::vector<std::string> numbers;
    std::ranges::transform(lines, std::back_inserter(numbers),
                           [](std::size_t line) { return std::to_string(line); });
    const auto why =
        lines.size() == 1
            ? Message("the machine never halts: it repeats this rule for ever")
            : Message("the machine never halts: it repeats the rules on lines {} for ever",
                      joined(numbers));
    if (doubted.size() == 1) {
      return {.fault = at(*doubted.begin(), why)};
    }
    return lines.size() > 1 ? Watched{.warnings = {{why}}} : Watched();
  }

  /// The only rule that every failing case uses, and no passing one.
  std::optional<Suspect> byCoverage() const {
    std::vector<std::size_t> rules;
    for (std::size_t index = 0; index < table_.rules().size(); ++index) {
      if (coverage_.isInEveryFailure(index) && coverage_.ofRule(index).passing == 0) {
        rules.push_back(index);
      }
    }
    if (rules.size() != 1 || trials_.passing().empty() ||
        std::ranges::any_of(trials_.failing(),
                            [this](std::size_t number) { return mayLackRule(number); })) {
      return std::nullopt;
    }
    return at(rules.front(), Message("check this rule: of the cases tried, all that use it fail, "
                                     "and all the others pass"));
  }

 private:
  std::size_t lineOfRule(std::size_t index) const { return machine_.program.rules[index].line; }

  Suspect at(std::size_t index, Message why) const {
    return {file_.name, lineOfRule(index), std::move(why)};
  }

  /// Whether the failing run stops where no passing one does, and not in a final state of theirs.
  bool mayLackRule(std::size_t number) const {
    const auto halt = coverage_.cellsUsedBy(number).front();
    if (table_.originOf(halt) || coverage_.ofCell(halt).passing > 0) {
      return false;
    }
    const auto state = table_.stateOf(halt);
    return table_.hasRules(state) ||
           std::ranges::none_of(table_.valuesOf(WrittenRule::Read), [&](Value symbol) {
             return coverage_.ofCell(table_.cellOf(state, symbol)).passing > 0;
           });
  }

  Suspect missingRule(const RuleChange& change) const {
    turing::Simulator run(machine_);
    run.start(failure_.test.input);
    bool isWhereItHalts = false;
    if (run.runUntil(trials_.stepsOfSample())) {
      forEachPlainRule(change.rule, [&](const PlainRule& plain) {
        isWhereItHalts = isWhereItHalts || table_.cellOf(plain) == run.cell();
      });
    }
    if (!isWhereItHalts) {
      return at(change.index, Message("a rule is missing near this one: with one more, the machine "
                                      "passes the cases tried"));
    }
    auto suspect = at(
        change.index,
        Message("a rule is missing near this one: state {} needs one for symbol {}",
                machine_.stateName(run.state()), turing::symbolName(run.characterAt(run.head()))));
    suspect.quotesHiddenCase = true;
    return suspect;
  }

  std::set<std::size_t> cellsOfLoop(std::uint64_t steps) const {
    std::set<std::size_t> cells;
    if (const auto loop = turing::proveEndless(machine_, failure_.test.input, steps)) {
      turing::Simulator run(machine_);
      run.start(failure_.test.input);
      for (run.runUntil(loop->start); run.steps() < loop->start + loop->period;
           run.runUntil(run.steps() + 1)) {
        cells.insert(run.cell());
      }
    }
    return cells;
  }

  const SourceFile& file_;
  const Failure& failure_;
  TapeTrials& trials_;
  const RuleCoverage& coverage_;
  const RuleTable& table_;
  const turing::Machine& machine_;
};

class TuringExaminer : public Examiner {
 public:
  std::optional<Suspect> blame(const Subject& subject,
                               const Diagnostic& compileError) const override {
    // One that is refused as a whole has no column, and no line is to blame.
    if (compileError.place.column == 0) {
      return std::nullopt;
    }
    return Suspect{subject.solution.files.at(0).name, compileError.place.line,
                   plainSyntaxError(compileError)};
  }

  Watched watch(const Subject& subject, const Failure& failure) const override {
    const auto& file = subject.solution.files.at(0);
    const auto cases = sampleAfter(failure.test, subject.suite, casesOfQuickSearch);
    const auto inspection = inspect(subject.suite, file.bytes, cases);
    if (!inspection) {
      return {};
    }
    if (auto other = otherConvention(subject, inspection->table, cases)) {
      return {.fault = std::move(other)};
    }
    RuleFinder finder(file, failure, *inspection);
    auto seen = failure.judgement.verdict == Verdict::StepLimit
                    ? finder.byLoop(subject.problem().limits.steps)
                    : Watched();
    // On the same line, the loop says more.
    if (auto changed = finder.byChange();
        changed && (!seen.fault || seen.fault->line != changed->line)) {
      return {.fault = std::move(changed)};
    }
    if (!seen.fault) {
      seen.fault = finder.byCoverage();
    }
    return seen;
  }
};

}  // namespace
}  // namespace explain_turing

const Examiner& turingExaminer() {
  static const explain_turing::TuringExaminer examiner;
  return examiner;
}

}  // namespace grader
