#include "grader/app/second_look.hpp"

#include <algorithm>
#include <memory>
#include <utility>
#include <variant>

#include "grader/app/class_source.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/collect/downloads/download.hpp"
#include "grader/explain/explainer.hpp"
#include "grader/mark/mark.hpp"

namespace grader {
namespace {

[[noreturn]] void refuseChangedWork() {
  throw InputError(Message("this work has changed since it was graded; grade again"));
}

}  // namespace

SecondLook::SecondLook(GradeRequest request)
    : request_(std::move(request)), course_(courseFor(request_)) {}

std::vector<HandedFile> SecondLook::filesOf(const std::string& student) const {
  const Matcher matcher(course_.catalog(), course_.languages());
  const auto source = classSourceFor(request_, course_);
  const auto download = openDownload(source.path, matcher.hints(source.excluded));
  HandIn handIn;
  for (const auto& work : download.handedIn) {
    if (work.student.id == student) {
      handIn.student = work.student;
      work.open(handIn);
    }
  }
  return std::move(handIn.files);
}

const CheckedSuite& SecondLook::suiteOf(const ProblemSummary& problem) {
  const auto now = std::ranges::find(course_.problems(), problem.id, &Problem::id);
  if (now != course_.problems().end() && now->points == problem.points) {
    const auto& suite = *suites_.get(
        problem.id, [&] { return std::shared_ptr<const CheckedSuite>(course_.suiteOf(*now)); });
    const auto isSame = [](const GroupSummary& one, const GroupSummary& other) {
      return one.cases == other.cases && one.points == other.points;
    };
    if (std::ranges::equal(summaryOf(suite).groups, problem.groups, isSame)) {
      return suite;
    }
  }
  throw InputError(Message("{} has changed since the class was graded; grade again", problem.id));
}

Solution SecondLook::solutionOf(const std::string& student, const std::string& problem,
                                const Evidence& graded) const {
  auto source = classSourceFor(request_, course_);
  source.wanted = [&](const std::string& id) { return id == student; };
  auto submissions = readClass(source, Matcher(course_.catalog(), course_.languages())).submissions;
  if (submissions.empty() || !submissions.front().entries.contains(problem)) {
    refuseChangedWork();
  }
  auto* solution = std::get_if<Solution>(&submissions.front().entries.at(problem));
  if (solution == nullptr) {
    refuseChangedWork();
  }
  auto files = solution->files;
  files.insert(files.end(), solution->spare.begin(), solution->spare.end());
  for (const auto& shown : graded.sources) {
    if (std::ranges::none_of(files, [&](const SourceFile& file) {
          return excerpt(file.name) == shown.name &&
                 (shown.cut || excerpt(withUnixLineEnds(decodeText(file.bytes)),
                                       shown.text.size()) == shown.text);
        })) {
      refuseChangedWork();
    }
  }
  return std::move(*solution);
}

Evidence SecondLook::test(const CheckedSuite& suite, const Solution& solution, Depth depth) {
  const FailureExplainer explainer(depth, course_.runners(), course_.toolchain());
  const Tester tester{course_.runners(), request_.scoring == Scoring::Cases, nullptr, &explainer,
                      request_.jobLimit};
  return tester.test(suite, solution, Feedback::Full);
}

std::optional<Repair> SecondLook::repairOf(const std::string& student,
                                           const ProblemSummary& problem, const Evidence& graded) {
  auto evidence = test(suiteOf(problem), solutionOf(student, problem.id, graded), Depth::Deep);
  if (evidence.stage == Stage::Unsettled && evidence.error) {
    throw InputError(*evidence.error);
  }
  return std::move(evidence.repair);
}

Grade SecondLook::gradeOfCopy(const std::string& student, const ProblemSummary& problem,
                              const Evidence& graded, const std::vector<SourceText>& texts) {
  auto copy = solutionOf(student, problem.id, graded);
  for (auto* files : {&copy.files, &copy.spare}) {
    for (auto& file : *files) {
      const auto text = std::ranges::find(texts, excerpt(file.name), &SourceText::name);
      if (text != texts.end()) {
        file.bytes = text->text;
      }
    }
  }
  const auto& suite = suiteOf(problem);
  return gradeOf(test(suite, copy, Depth::Quick), summaryOf(suite), request_.scoring);
}

}  // namespace grader
