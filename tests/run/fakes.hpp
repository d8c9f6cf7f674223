#pragma once

#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "grader/kinds/table.hpp"
#include "grader/mark/mark.hpp"
#include "grader/run/class_run.hpp"

// A problem whose answer is its input, and solutions that are functions.
namespace grader::test {

using Behaviour = std::function<Attempt(const std::string& input)>;

/// Both as a program and as a machine.
inline Attempt answering(const std::string& answer) {
  return {{{"exit code", "0"}, {"stdout", answer}, {"tape", answer}}};
}

inline Behaviour wrongWhen(const std::function<bool(const std::string&)>& applies,
                           const std::string& answer = "wrong") {
  return [=](const std::string& input) { return answering(applies(input) ? answer : input); };
}

/// Wrong on the inputs that hold any of these letters.
inline Behaviour wrongOn(const std::string& letters, const std::string& answer = "wrong") {
  return wrongWhen(
      [=](const std::string& input) { return input.find_first_of(letters) != std::string::npos; },
      answer);
}

class FakeRunner : public Runner {
 public:
  explicit FakeRunner(Behaviour behaviour) : behaviour_(std::move(behaviour)) {}

  void run(std::span<const std::string_view> inputs, const Listener& listener) override {
    for (const auto input : inputs) {
      if (auto attempt = behaviour_(std::string(input)); !listener(attempt)) {
        return;
      }
    }
  }
  std::chrono::microseconds costOfRun() const override { return {}; }
  std::chrono::microseconds costOfInput() const override { return std::chrono::milliseconds(1); }

 private:
  Behaviour behaviour_;
};

/// Any text but the empty one is a valid input.
class EchoReference : public Reference {
 public:
  std::optional<std::string> whyInvalid(std::string_view input) const override {
    return input.empty() ? std::optional("it is empty") : std::nullopt;
  }
  std::string answer(std::string_view input) const override { return std::string(input); }
  bool alsoAccepts(std::string_view /*input*/, std::string_view candidate) const override {
    return candidate == "ditto";
  }
  std::vector<InputGroup> generate(std::uint64_t /*seed*/) const override { return {}; }
  std::vector<std::string> smallInputs() const override { return {"x", "y", "xy"}; }
  std::vector<std::string> simplerInputs(std::string_view input) const override {
    std::vector<std::string> inputs;
    for (std::size_t i = 0; i < input.size() && input.size() > 1; ++i) {
      inputs.push_back(std::string(input).erase(i, 1));
    }
    return inputs;
  }
  std::vector<std::string> randomInputs(std::uint64_t /*seed*/, std::size_t count) const override {
    return {count, "x"};
  }
};

inline Group groupOf(const std::string& name, double weight,
                     const std::vector<std::string>& inputs) {
  Group group{.name = name, .weight = weight};
  for (const auto& input : inputs) {
    group.cases.push_back({input, kindNamed("program")->checksFor(input)});
  }
  return group;
}

struct EchoClass {
  Problem problem{.id = "echo", .kind = kindNamed("program"), .points = 10};
  EchoReference reference;
  std::vector<Group> groups;
  Samples samples;
  std::map<std::string, Behaviour> behaviours;  ///< By file name.

  Solution solutionThat(Behaviour behaviour) {
    const auto name = std::to_string(behaviours.size());
    behaviours[name] = std::move(behaviour);
    return {{{name, name}}};
  }

  Tester tester(Scoring scoring = Scoring::Groups) const {
    return {[this](const Problem& /*problem*/, const Solution& solution) {
              return std::make_unique<FakeRunner>(behaviours.at(solution.files.front().name));
            },
            scoring == Scoring::Cases};
  }

  Grade grade(Behaviour behaviour, Scoring scoring = Scoring::Groups,
              Feedback feedback = Feedback::Full) {
    const CheckedSuite suite(problem, groups, &reference);
    return gradeOf(tester(scoring).test(suite, solutionThat(std::move(behaviour)), feedback),
                   summaryOf(suite), scoring);
  }

  /// The students are s0, s1 and so on. An empty behaviour hands in nothing.
  Results gradeAll(const std::vector<Behaviour>& students, unsigned jobs = 1) {
    ClassWork classWork;
    for (const auto& behaviour : students) {
      Submission submission{.id = "s" + std::to_string(classWork.submissions.size())};
      if (behaviour) {
        submission.entries.emplace(problem.id, solutionThat(behaviour));
      }
      classWork.submissions.push_back(std::move(submission));
    }
    CheckedSuites suites;
    suites.push_back(std::make_unique<CheckedSuite>(problem, groups, &reference, samples));
    auto results = runClass(suites, std::move(classWork), tester(), jobs);
    mark(results, {});
    return results;
  }
};

}  // namespace grader::test
