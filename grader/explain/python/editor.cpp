#include <algorithm>
#include <map>
#include <utility>

#include "grader/base/text/strings.hpp"
#include "grader/explain/python/python.hpp"
#include "grader/explain/python/rehearsals.hpp"
#include "grader/explain/python/source_tools.hpp"
#include "grader/kinds/kind.hpp"

namespace grader {

namespace explain_python {
namespace {

constexpr std::size_t stepsToCover = 30'000;
constexpr std::size_t mostBytesSearched = 40'000;
constexpr std::chrono::microseconds costOfJudging{30};
constexpr std::chrono::microseconds costOfProposing{40};
constexpr Duration costOfQuestion{6};
constexpr Duration costOfSleeping{300};  ///< Only a rehearsal skips it.

Rehearsals::Change changeIn(const Candidate& candidate) {
  return {candidate.file, candidate.line, candidate.text, candidate.otherLine, candidate.otherText};
}

/// A rehearsal of a program has no arguments, files or stderr, and tells only whether it ended
/// well.
bool isRehearsable(const Case& test) {
  return !test.scenario && std::ranges::none_of(test.checks, [](const Check& check) {
    return check.name == stderrCheck || (check.name == exitCodeCheck && check.expected != "0");
  });
}

class RehearsalRunner : public Runner {
 public:
  RehearsalRunner(Rehearsals& rehearsals, Rehearsals::Change change)
      : rehearsals_(rehearsals), change_(std::move(change)) {}

  void run(std::span<const std::string_view> inputs, const Listener& listener) override {
    rehearsals_.run(change_, inputs, listener);
  }
  std::chrono::microseconds costOfRun() const override { return {}; }
  std::chrono::microseconds costOfInput() const override { return costOfJudging; }

 private:
  Rehearsals& rehearsals_;
  Rehearsals::Change change_;
};

class PythonEditor : public Editor {
 public:
  explicit PythonEditor(const Subject& subject)
      : subject_(subject), harness_(subject), rehearsals_(subject, harness_) {}

  std::vector<Candidate> candidates() override {
    return singlesIn(answerAbout("changes").at("singles"));
  }

  std::vector<Candidate> pairs() override {
    std::vector<Candidate> found;
    for (const auto& one : answerAbout("changes").at("pairs")) {
      found.push_back(
          {one.at(0), one.at(1), one.at(2), one.at(5), one.at(6), 0, one.at(3), one.at(4)});
      cost_ += costOfProposing;
    }
    return found;
  }

  std::vector<Candidate> candidatesFor(const Diagnostic& /*compileError*/) override {
    cost_ += 10 * costOfQuestion;
    return singlesIn(answerAbout("syntax"));
  }

  std::vector<Literal> literals() override {
    std::vector<Literal> found;
    for (const auto& one : answerAbout("outline").at("literals")) {
      found.push_back({one.at(0), one.at(1), one.at(2), one.at(3)});
    }
    return found;
  }

  std::optional<LineSet> linesRun(const Case& test) override {
    cost_ += isUnderPytest() ? costOfBuild() : costOfQuestion;
    const auto report = harness_.watch(test, stepsToCover);
    if (!report) {
      isRehearsable_ = false;
      return std::nullopt;
    }
    LineSet run;
    for (const auto line : lines(*report)) {
      const auto note = nlohmann::json::parse(line, nullptr, false);
      if (note.is_array() && note.size() == 3 && note.at(0) == "line") {
        run.emplace(note.at(1), note.at(2));
      }
    }
    auto withImplied = run;
    for (const auto& pair : answerAbout("outline").at("implied")) {
      const auto file = pair.at(0).get<std::string>();
      if (run.contains({file, pair.at(1).get<std::size_t>()})) {
        withImplied.emplace(file, pair.at(2).get<std::size_t>());
      }
    }
    return withImplied;
  }

  void lookAhead(std::span<const Candidate> inOrder) override {
    std::vector<Rehearsals::Change> changes;
    for (const auto& candidate : inOrder) {
      if (canRehearse(candidate)) {
        changes.push_back(changeIn(candidate));
      }
    }
    rehearsals_.lookAhead(std::move(changes));
  }

  std::optional<Rehearsal> rehearse(const Candidate& candidate) override {
    if (!canRehearse(candidate)) {
      cost_ += answerAbout("outline").at("sleeps").empty() ? Duration(0) : costOfSleeping;
      return std::nullopt;
    }
    return Rehearsal{
        std::make_unique<RehearsalRunner>(rehearsals_, changeIn(candidate)), {}, costOfJudging};
  }

  std::chrono::microseconds costOfStart() const override {
    std::size_t bytes = 0;
    for (const auto& file : subject_.solution.files) {
      bytes += file.bytes.size();
    }
    return bytes > mostBytesSearched ? Duration(std::chrono::minutes(1)) : 2 * costOfQuestion;
  }
  std::chrono::microseconds costOfBuild() const override {
    return Duration(isUnderPytest() ? 80 : 15);
  }
  std::chrono::microseconds takeRunningCost() override {
    return std::exchange(cost_, {}) + rehearsals_.takeCost();
  }

 private:
  bool isUnderPytest() const { return !subject_.problem().tests.empty(); }

  const nlohmann::json& answerAbout(const char* topic) {
    auto& answer = answers_[topic];
    if (answer.is_null()) {
      cost_ += costOfQuestion;
      answer = ask(Tool::Propose, subject_,
                   {{"about", topic}, {"kind", subject_.problem().kind->name()}});
    }
    return answer;
  }

  std::vector<Candidate> singlesIn(const nlohmann::json& proposals) {
    std::vector<Candidate> found;
    for (const auto& one : proposals) {
      found.push_back({one.at(0), one.at(1), one.at(2), one.at(3), one.at(4)});
      cost_ += costOfProposing;
    }
    return found;
  }

  /// Under pytest the solution is imported once, so its functions' names cannot change, nor
  /// anything outside them.
  bool canRehearse(const Candidate& candidate) {
    if (!isUnderPytest()) {
      return isRehearsable_;
    }
    if (!bodies_) {
      bodies_ = answerAbout("outline").at("bodies").get<LineSet>();
    }
    const auto isInBody = [&](std::size_t line) {
      return bodies_->contains({candidate.file, line});
    };
    const auto old = subject_.line(candidate.file, candidate.line);
    const bool changesParameters = isInBody(candidate.line + 1) &&
                                   candidate.kind == EditKind::Variable &&
                                   candidate.text.starts_with(old.substr(0, old.find('(') + 1));
    return (isInBody(candidate.line) || changesParameters) &&
           (candidate.otherLine == 0 || isInBody(candidate.otherLine));
  }

  bool suitsRehearsals() {
    return (subject_.problem().kind->name() != "program" || subject_.solution.options.empty() ||
            harness_.startsAsProgram()) &&
           std::ranges::all_of(subject_.suite.groups(), [](const Group& group) {
             return std::ranges::all_of(group.cases, isRehearsable);
           });
  }

  const Subject& subject_;
  WrappedHarness harness_;
  Rehearsals rehearsals_;
  bool isRehearsable_ = suitsRehearsals();
  std::map<std::string, nlohmann::json> answers_;
  std::optional<LineSet> bodies_;
  std::chrono::microseconds cost_{0};
};

}  // namespace
}  // namespace explain_python

std::unique_ptr<Editor> pythonEditor(const Subject& subject) {
  return std::make_unique<explain_python::PythonEditor>(subject);
}

}  // namespace grader
