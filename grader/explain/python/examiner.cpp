#include "grader/base/text/printable.hpp"
#include "grader/explain/python/python.hpp"
#include "grader/explain/python/source_tools.hpp"
#include "grader/explain/python/wrapped_harness.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/languages/python/tools.hpp"

namespace grader {

namespace explain_python {
namespace {

/// About a third of a second.
constexpr std::size_t stepsToWatch = 600'000;

/// From a `Finding` of quick/finding.py.
std::optional<Suspect> suspectFrom(const nlohmann::json& finding, bool quotesRun = false) {
  if (finding.is_null()) {
    return std::nullopt;
  }
  Message why(finding.at(2).get<std::string>());
  finding.at(3).get_to(why.values);
  return Suspect{finding.at(0), finding.at(1), std::move(why), quotesRun};
}

void addFault(Watched& seen, const nlohmann::json& finding, bool quotesRun) {
  if (finding.is_null()) {
    return;
  }
  seen.fault = suspectFrom(finding, quotesRun);
  seen.isSymptom = finding.at(4);
  seen.cause = suspectFrom(finding.at(5), quotesRun);
}

void addPrints(Watched& seen, const nlohmann::json& prints) {
  auto& printed = seen.printed.emplace();
  for (const auto& print : prints) {
    printed += print.at(2).get<std::string>();
    seen.prints.push_back({printed.size(), print.at(0), print.at(1)});
    if (!print.at(3).is_null()) {
      seen.prints.back().wording = print.at(3).get<std::string>();
    }
  }
}

nlohmann::json factsOf(const Subject& subject, const Failure& failure) {
  const auto& [test, judgement, visible] = failure;
  const auto& check = test.checks.at(judgement.check);
  const auto& fault = judgement.fault;
  const auto cause = fault ? fault->cause.text() + "\n" + fault->log : "";
  // A function that returns `None` has no answer of its type.
  const bool isMistyped =
      fault && fault->verdict == Verdict::WrongAnswer && judgement.answer.empty();
  return {{"verdict", nameOf(judgement.verdict)},
          {"kind", subject.problem().kind->name()},
          {"cause", cause},
          {"got", excerpt(isMistyped ? cause : judgement.answer)},
          {"expected", excerpt(check.name == testCheck ? judgement.expected : check.expected)},
          {"snippet", subject.problem().kind->name() == "snippet" ? test.input : ""}};
}

class PythonExaminer : public Examiner {
 public:
  std::optional<Suspect> blame(const Subject& subject,
                               const Diagnostic& /*compileError*/) const override {
    return suspectFrom(
        ask(Tool::Examine, subject, {{"names", pythonFileNames(subject.solution.files)}})
            .at("fault"));
  }

  Watched watch(const Subject& subject, const Failure& failure) const override {
    const auto report = WrappedHarness(subject).watch(failure.test, stepsToWatch);
    if (!report) {
      return {};
    }
    auto request = factsOf(subject, failure);
    request["report"] = *report;
    const auto reply = ask(Tool::Examine, subject, std::move(request));
    Watched seen;
    addFault(seen, reply.at("fault"), reply.at("quotes_run"));
    if (!reply.at("prints").empty()) {
      addPrints(seen, reply.at("prints"));
    }
    return seen;
  }
};

}  // namespace
}  // namespace explain_python

const Examiner& pythonExaminer() {
  static const explain_python::PythonExaminer examiner;
  return examiner;
}

}  // namespace grader
