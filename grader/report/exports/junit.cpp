#include <pugixml.hpp>
#include <sstream>
#include <vector>

#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/report/exports/exports.hpp"
#include "grader/report/summary/findings.hpp"
#include "grader/report/summary/totals.hpp"
#include "grader/report/terminal/terminal.hpp"
#include "grader/report/wording/mark_remarks.hpp"
#include "grader/report/wording/remarks.hpp"

namespace grader {
namespace {

struct TestCounts {
  std::size_t tests = 0;
  std::size_t failures = 0;
  std::size_t errors = 0;

  void count(Verdict verdict) {
    ++tests;
    if (verdict != Verdict::Accepted) {
      ++(verdict == Verdict::NotGraded ? errors : failures);
    }
  }

  void writeTo(pugi::xml_node node) const {
    node.append_attribute("tests") = tests;
    node.append_attribute("failures") = failures;
    node.append_attribute("errors") = errors;
  }
};

void setAttribute(pugi::xml_node node, const char* name, std::string_view value) {
  node.append_attribute(name) = documentText(excerpt(value)).c_str();
}

void setText(pugi::xml_node node, std::string_view text) {
  node.text() = documentText(excerpt(text, 12'000)).c_str();
}

void addProperty(pugi::xml_node properties, const char* name, std::string_view value) {
  if (!value.empty()) {
    auto property = properties.append_child("property");
    setAttribute(property, "name", name);
    setAttribute(property, "value", value);
  }
}

void addTestCase(pugi::xml_node test, const Results& results, const ProblemSummary& problem,
                 const Grade& grade, const Wording& say) {
  setAttribute(test, "name", problem.id);
  if (grade.verdict != Verdict::Accepted) {
    auto failed = test.append_child(grade.verdict == Verdict::NotGraded ? "error" : "failure");
    setAttribute(failed, "type", nameOf(grade.verdict));
    const auto findings = findingsOf(grade, results.presentation);
    std::vector<std::string> said{leadLine(findings, say), say.about(problem, grade.evidence.hint)};
    std::erase(said, "");
    setAttribute(failed, "message",
                 say.label(grade.verdict) + (said.empty() ? "" : ": " + joined(said, "; ")));
    auto text = leadText(findings, Palette(), say);
    if (const auto* failure = findings.failure) {
      text += "\n" + failureText(*failure, problem, Palette(), say) +
              detailsText(*failure, findings.notes, Palette(), say);
    }
    setText(failed, trimmedEnd(text));
  }
  auto remarks = markRemarks(grade, problem, say);
  remarks.insert(remarks.begin(), pointsRemark(grade, problem, say));
  std::erase(remarks, "");
  if (!remarks.empty()) {
    setText(test.append_child("system-out"), joined(remarks, "\n"));
  }
}

}  // namespace

std::string junitXml(const Results& results) {
  const Wording say(results.presentation.language);
  pugi::xml_document document;
  auto root = document.append_child("testsuites");
  TestCounts all;
  for (const auto& student : results.students) {
    auto suite = root.append_child("testsuite");
    setAttribute(suite, "name", student.id);
    auto properties = suite.append_child("properties");
    const auto total = shownTotal(results, student);
    addProperty(properties, "student", student.name);
    addProperty(properties, "total", total ? fmt::format("{}", *total) : "");
    addProperty(properties, "out-of", fmt::format("{}", fullMarks(results)));
    addProperty(properties, "rounding", scaleRemark(results, say));
    TestCounts own;
    for (const auto& problem : results.problems) {
      const auto& grade = student.problems.at(problem.id);
      auto test = suite.append_child("testcase");
      setAttribute(test, "classname", student.id);
      addTestCase(test, results, problem, grade, say);
      own.count(grade.verdict);
      all.count(grade.verdict);
    }
    own.writeTo(suite);
  }
  all.writeTo(root);
  std::ostringstream xml;
  document.save(xml, "  ");
  return std::move(xml).str();
}

}  // namespace grader
