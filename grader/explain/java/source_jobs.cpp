#include "grader/explain/java/source_jobs.hpp"

#include <array>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/languages/java/build.hpp"
#include "grader/languages/java/trials.hpp"

namespace grader::explain_java {
namespace {

/// What shows the names that the problem asks for.
std::vector<SourceFile> teachersNames(const Subject& subject) {
  const auto& problem = subject.problem();
  std::vector<SourceFile> parts;
  for (const auto& name : problem.kind->definitions()) {
    parts.push_back(inJavaRole("defined", name));
  }
  for (const auto& [name, bytes] : problem.tests) {
    if (subject.solution.language->compiles(name)) {
      parts.push_back(inJavaRole("tests", decodeText(bytes), name));
    }
  }
  if (problem.kind->name() == "snippet") {
    for (const auto& group : subject.suite.groups()) {
      for (const auto& test : group.cases) {
        parts.push_back(inJavaRole("snippet", test.input));
      }
    }
  }
  return parts;
}

}  // namespace

Records recordsIn(std::string_view text) {
  Records records;
  for (const auto line : lines(text)) {
    if (!line.empty()) {
      records.emplace_back(line);
    }
  }
  return records;
}

std::size_t numberIn(const TrialRecord& record, std::size_t index) {
  return parseNumber<std::size_t>(record.text(index)).value_or(0);
}

Records ask(const Subject& subject, const std::string& job,
            const std::vector<std::string>& sought) {
  auto parts = job == "lookalikes" ? teachersNames(subject) : std::vector<SourceFile>();
  for (const auto& text : sought) {
    parts.push_back(inJavaRole("sought", text));
  }
  auto solution = subject.solution;
  if (job == "mistake") {
    // As they were when the build gave up.
    for (auto& file : solution.files) {
      file.bytes = withPlainSpaces(file.bytes);
    }
  } else {
    solution.spare.clear();
  }
  try {
    return recordsIn(
        doJavaJob(job, std::move(parts), subject.problem(), solution, subject.toolchain)
            .files.front()
            .bytes);
  } catch (const CompileError&) {
    return {};
  }
}

std::vector<Literal> literalsOf(const Subject& subject) {
  std::vector<Literal> found;
  for (const auto& one : ask(subject, "literals")) {
    found.push_back({one.text(0), numberIn(one, 1), numberIn(one, 2), numberIn(one, 3)});
  }
  return found;
}

Candidate candidateIn(const TrialRecord& record) {
  constexpr std::array kinds{EditKind::Operator,    EditKind::Bound,    EditKind::Constant,
                             EditKind::Variable,    EditKind::Text,     EditKind::Type,
                             EditKind::Punctuation, EditKind::Statement};
  return {record.text(0), numberIn(record, 1), record.text(2), kinds.at(numberIn(record, 3)),
          static_cast<double>(numberIn(record, 4)) / 1000};
}

}  // namespace grader::explain_java
