#pragma once

#include <optional>
#include <string>

#include "grader/model/result.hpp"

// Results made by hand, for tests of the reports.
namespace grader::test {

/// Should turn each 1 into 2 and then add an X, but leaves a gap before the X.
constexpr std::string_view gappedMachine =
    "# doubles\n(0,1,0,2,>)\n(0,-,skip,-,>)\n(skip,-,end,X,-)\n";

inline Grade acceptedGrade(std::size_t rules, std::uint64_t steps) {
  return {.verdict = Verdict::Accepted,
          .score = 10,
          .automaticScore = 10,
          .groupScores = {2.5, 7.5},
          .evidence = {.passed = 5,
                       .total = 5,
                       .groups = {{"examples", 1, 1}, {"long tapes", 4, 4}},
                       .sources = {{"twos.tm", "(0,1,0,2,>)\n(0,-,end,X,-)\n"}},
                       .rules = rules,
                       .steps = steps}};
}

inline Grade gappedGrade() {
  return {.verdict = Verdict::WrongAnswer,
          .score = 2.5,
          .automaticScore = 2.5,
          .groupScores = {2.5, 0},
          .evidence = {
              .passed = 1,
              .total = 5,
              .groups = {{"examples", 1, 1}, {"long tapes", 0, 4}},
              .counterexample = FailedCase{.input = "111",
                                           .expected = "222X",
                                           .got = "222 X",
                                           .explanation = Diagnostic{Message("stopped after 222")}},
              .failures = {{.input = "SECRET", .group = "long tapes"}},
              .hint = "leaves a gap",
              .sources = {{"twos.tm", std::string(gappedMachine)}}}};
}

inline Grade ungradedGrade(const std::string& reason) {
  return {.verdict = Verdict::NotGraded,
          .evidence = {.total = 5, .error = Diagnostic{Message("{}", reason)}}};
}

/// As if the teacher had set the score that the grade has, in place of `automatic`.
inline void setByHand(Grade& grade, const std::string& reason, std::optional<double> automatic) {
  grade.mark = {.score = grade.score, .reason = reason};
  grade.automaticScore = automatic;
}

inline StudentResult studentWith(const std::string& id, const std::string& name, Grade grade) {
  StudentResult student{.id = id, .name = name, .score = grade.score};
  student.problems["twos"] = std::move(grade);
  return student;
}

/// One Turing problem. Ada is right, Bice is wrong, Ciro is not graded and Dino handed in nothing.
inline Results smallClass() {
  ProblemSummary twos{
      .id = "twos",
      .title = "Twos",
      .kind = "turing",
      .points = 10,
      .groups = {{"examples", true, 2.5, 1}, {"long tapes", false, 7.5, 4}},
      .mistakes = {{"leaves a gap", gappedGrade().evidence.counterexample, {"bice"}}},
      .hardestCases = {{1, "11111", "22222X", "long tapes", 1}},
      .stepLimit = 100'000};
  twos.texts["en"] = {"# Twos\n\nTurn each `1` into `2`.\n"};
  twos.texts["it"] = {"# Due\n\nCambia ogni `1` in `2`.\n",
                      {{"Twos", "Due"}, {"leaves a gap", "lascia un buco"}}};
  return {
      .problems = {twos},
      .students = {
          studentWith("ada", "Ada Esempio", acceptedGrade(2, 6)),
          studentWith("bice", "Bice Finta", gappedGrade()),
          studentWith("ciro", "Cirò Fittizio", ungradedGrade("is a picture")),
          studentWith("dino", "", {.verdict = Verdict::Missing, .score = 0, .automaticScore = 0})}};
}

/// The same class, with `text` wherever a student could put some.
inline Results classWriting(const std::string& text) {
  auto results = smallClass();
  const Diagnostic diagnostic{Message("{}", text), {text, 1, 1, text}, text};
  results.unmatched = {text};
  results.students[2].problems["twos"].evidence.error = diagnostic;
  auto& student = results.students[1];
  student.id = student.name = student.notes = text;
  student.unmatched = {text};
  student.warnings = {diagnostic};
  auto& grade = student.problems["twos"];
  grade.mark = {.score = grade.score, .reason = text, .comments = {{"", 1, text.substr(0, 1000)}}};
  grade.evidence.counterexample.value().got = text;
  grade.evidence.counterexample.value().explanation = diagnostic;
  grade.evidence.warnings = {diagnostic};
  grade.evidence.sources = {{text, text}};
  results.problems[0].mistakes = {{"", grade.evidence.counterexample, {text}}};
  return results;
}

}  // namespace grader::test
