#include "grader/similar/measure/wrong_answers.hpp"

#include <algorithm>
#include <map>
#include <string>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"

namespace grader::similar {
namespace {

/// Crashes, silence and the mistakes that the teacher foresaw are alike for everyone.
const FailedCase* tellingFailure(const Evidence& evidence) {
  const auto found = std::ranges::find_if(evidence.failures, [](const FailedCase& failure) {
    return failure.verdict == Verdict::WrongAnswer && !trimmed(failure.got).empty();
  });
  return found != evidence.failures.end() && evidence.hint.empty() && !evidence.fingerprint.empty()
             ? &*found
             : nullptr;
}

bool isAbout(const Evidence& evidence, const Work& work) {
  return std::ranges::any_of(evidence.sources, [&](const SourceText& source) {
    const auto text = withPlainSpaces(source.text);
    return std::ranges::any_of(work.files, [&](const ComparedFile& file) {
      return source.cut ? file.text.starts_with(text.substr(0, text.rfind("…")))
                        : file.text == text;
    });
  });
}

bool isRare(std::size_t holders, std::size_t graded) {
  return holders >= 2 && holders <= std::max<std::size_t>(3, graded / 50) && 2 * holders <= graded;
}

}  // namespace

std::vector<RareMistake> rareMistakes(const ProblemWorks& problem, const Results& results) {
  std::map<std::string_view, const Evidence*> byStudent;
  for (const auto& student : results.students) {
    const auto grade = student.problems.find(problem.id);
    if (grade != student.problems.end() && grade->second.evidence.total > 0) {
      byStudent[student.id] = &grade->second.evidence;
    }
  }
  std::map<std::string_view, RareMistake> byFingerprint;
  for (std::size_t index = 0; index < problem.works.size(); ++index) {
    const auto& work = problem.works[index];
    const auto found = work.isPast ? byStudent.end() : byStudent.find(work.id);
    const auto* failure = found != byStudent.end() ? tellingFailure(*found->second) : nullptr;
    if (failure != nullptr && isAbout(*found->second, work)) {
      const RareMistake first{{}, byStudent.size(), *failure};
      byFingerprint.try_emplace(found->second->fingerprint, first)
          .first->second.works.push_back(index);
    }
  }
  std::vector<RareMistake> rare;
  for (auto& [fingerprint, mistake] : byFingerprint) {
    if (isRare(mistake.works.size(), mistake.graded)) {
      rare.push_back(std::move(mistake));
    }
  }
  return rare;
}

}  // namespace grader::similar
