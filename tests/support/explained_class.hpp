#pragma once

#include <string>

#include "tests/support/small_class.hpp"

namespace grader::test {

/// Has all that explaining can find, from a hidden case whose every text says SECRET.
inline Grade explainedGrade() {
  auto grade = gappedGrade();
  auto& evidence = grade.evidence;
  evidence.hint = "";
  evidence.counterexample = {
      .input = "SECRET in",
      .expected = "one\ntwo",
      .got = "one\ntwo",
      .group = "long tapes",
      .difference = Diagnostic{Message("only the spacing of {} differs", "SECRET")},
      .passage = Passage{900, "same\nSECRET sum\nlast", "same\nSECRET  sum\nlast"},
      .paste = "sum('SECRET')"};
  evidence.sources = {{"sum.c", std::string(60, '\n') + "  return m % n;\n}\n"}};
  evidence.suspect = {"sum.c", 61, Message("prints {} wrongly", "SECRET"), true};
  evidence.repair = {{{"sum.c", 61, "m % n", "n % m"}}};
  return grade;
}

/// The small class with a program for its problem, and Bice's failure explained.
inline Results explainedClass() {
  auto results = smallClass();
  const auto grade = explainedGrade();
  results.students[1].problems["twos"] = grade;
  auto& problem = results.problems[0];
  problem.kind = "program";
  problem.mistakes = {{"", grade.evidence.counterexample, {"bice"}, grade.evidence.repair}};
  problem.examples = {{"3 4", "seven"}};
  problem.casesToAdd = {{"0 0", "none", "- {input: 0 0, expect: none}", {"ada"}}};
  return results;
}

}  // namespace grader::test
