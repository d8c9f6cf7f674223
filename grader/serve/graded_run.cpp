#include "grader/serve/graded_run.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "grader/app/current_marks.hpp"
#include "grader/app/grading_note.hpp"
#include "grader/app/last_presentation.hpp"
#include "grader/base/system/file.hpp"
#include "grader/mark/mark.hpp"
#include "grader/store/results_json.hpp"

namespace grader::serve {
namespace {

/// How soon the reports follow a file that somebody else has changed.
constexpr std::chrono::seconds betweenLooksAtFiles(1);

std::optional<Diagnostic> troubleWith(const auto& job) {
  try {
    job();
    return std::nullopt;
  } catch (const std::exception& error) {
    return diagnosticOf(error);
  }
}

/// Its text and not its stamp, since two marks can be made within one tick of the disk's clock.
std::string marksTextIn(const std::filesystem::path& folder) {
  std::string text;
  troubleWith([&] { text = "\n" + readFile(adjustmentsFileOf(folder)); });
  return text;
}

std::string stampOfReportsIn(const std::filesystem::path& folder) {
  return stampOf(folder / "results.json") + stampOfPresentation(folder);
}

}  // namespace

GradedRun::GradedRun(std::filesystem::path folder, JobLimit& jobs, GradeRequest request)
    : folder_(std::move(folder)), request_(std::move(request)) {
  request_.out = folder_;
  request_.jobLimit = &jobs;
  request_.keepsLastPresentation = true;
  request_.isStillOpen = !request_.submissions.empty();
  if (request_.submissions.empty()) {
    requireResultsIn(folder_);
  }
  refresh();
  if (request_.submissions.empty() && resultsTrouble_) {
    throw InputError(*resultsTrouble_);
  }
  worker_ = std::thread(&GradedRun::work, this);
}

GradedRun::~GradedRun() {
  {
    const std::lock_guard lock(lock_);
    isClosing_ = true;
  }
  changed_.notify_all();
  worker_.join();
}

std::shared_ptr<const Results> GradedRun::results() {
  const std::lock_guard lock(lock_);
  refresh();
  return results_;
}

std::optional<GradeRequest> GradedRun::request() const {
  return request_.submissions.empty() ? asLastGraded(request_) : request_;
}

GradeRequest GradedRun::requiredRequest() const {
  auto known = request();
  if (!known) {
    throw InputError(Message("does not say how it was graded; run `grader grade` once more"),
                     {folder_});
  }
  return std::move(*known);
}

void GradedRun::regradeSoon() {
  const std::lock_guard lock(lock_);
  wantsGrading_ = true;
  changed_.notify_all();
}

void GradedRun::settle() {
  std::unique_lock lock(lock_);
  refresh();
  changed_.wait(lock,
                [&] { return !wantsGrading_ && !isGrading_ && !isWriting_ && !needsWriting(); });
}

GradedRun::Status GradedRun::status() {
  const std::lock_guard lock(lock_);
  refresh();
  Status status{wantsGrading_ || isGrading_,
                reportsAreOld_ || isWriting_,
                {},
                warnings_,
                gradings_,
                version_,
                notices_};
  status.warnings.insert(status.warnings.end(), keptFiles_.begin(), keptFiles_.end());
  for (const auto* trouble :
       {&resultsTrouble_, &marksTrouble_, &gradingTrouble_, &writingTrouble_}) {
    status.trouble = status.trouble ? status.trouble : *trouble;
  }
  return status;
}

bool GradedRun::Written::isOf(const Results& results) const {
  return marksIn(results) == marks && isSame(results.presentation, presentation);
}

void GradedRun::refresh() {
  const auto file = folder_ / "results.json";
  auto stamp = stampOfReportsIn(folder_);
  auto marksText = marksTextIn(folder_);
  // A file that is being replaced is absent for a moment.
  if (std::error_code absent; !holdsFolder_ && stamp != resultsStamp_ && exists(file, absent)) {
    resultsStamp_ = std::move(stamp);
    marksText_ = std::move(marksText);
    resultsTrouble_ = troubleWith([&] {
      auto stored = loadStoredResults(folder_);
      written_ = {marksIn(stored), lastPresentation(folder_)};
      stored.presentation = request_.presentation.appliedTo(written_.presentation);
      ++gradings_;
      gradingTrouble_.reset();
      writingTrouble_.reset();
      applyMarks(std::move(stored));
    });
  } else if (marksText != marksText_ && !results_->problems.empty()) {
    marksText_ = std::move(marksText);
    applyMarks(*results_);
  }
}

void GradedRun::applyMarks(Results results) {
  warnings_.clear();
  marksTrouble_ = troubleWith([&] { mark(results, currentMarks(results, folder_, warnings_)); });
  reportsAreOld_ = !written_.isOf(results);
  results_ = std::make_shared<const Results>(std::move(results));
  ++version_;
  changed_.notify_all();
}

bool GradedRun::needsWriting() const {
  return reportsAreOld_ && versionTried_ != version_;
}

void GradedRun::work() {
  std::unique_lock lock(lock_);
  while (!isClosing_ || needsWriting()) {
    if (wantsGrading_ && !isClosing_) {
      wantsGrading_ = false;
      isGrading_ = true;
      lock.unlock();
      auto trouble = troubleWith([&] { regrade(); });
      lock.lock();
      refresh();
      notices_ += trouble || gradingTrouble_ ? 1 : 0;
      gradingTrouble_ = std::move(trouble);
      isGrading_ = false;
    } else if (needsWriting()) {
      versionTried_ = version_;
      isWriting_ = true;
      lock.unlock();
      auto trouble = troubleWith([&] { writeReports(); });
      lock.lock();
      notices_ += trouble || writingTrouble_ ? 1 : 0;
      writingTrouble_ = std::move(trouble);
      isWriting_ = false;
    } else {
      changed_.wait_for(lock, betweenLooksAtFiles);
      refresh();
      continue;
    }
    changed_.notify_all();
  }
}

void GradedRun::regrade() {
  auto again = requiredRequest();
  if (again.isStillOpen) {
    // Students are waiting for feedback on what they have just handed in.
    again.course.jobs = std::max(again.course.jobs, 2U) - 1;
  }
  noteKeptFiles(gradeClass(std::move(again)));
}

void GradedRun::noteKeptFiles(const Published& published) {
  const std::lock_guard lock(lock_);
  keptFiles_.insert(keptFiles_.end(), published.warnings.begin(), published.warnings.end());
  notices_ += published.warnings.size();
}

void GradedRun::writeReports() {
  OutputFolder out(folder_);
  // Nobody else can change the results now, so what is written is known without reading it back.
  std::unique_lock lock(lock_);
  refresh();
  const auto current = results_;
  holdsFolder_ = true;
  lock.unlock();
  const auto trouble = troubleWith([&] { noteKeptFiles(publish(*current, out, 1)); });
  lock.lock();
  holdsFolder_ = false;
  if (trouble) {
    throw InputError(*trouble);
  }
  resultsStamp_ = stampOfReportsIn(folder_);
  written_ = {marksIn(*current), current->presentation};
  reportsAreOld_ = !written_.isOf(*results_);
}

}  // namespace grader::serve
