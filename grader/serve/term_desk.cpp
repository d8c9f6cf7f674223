#include "grader/serve/term_desk.hpp"

#include <chrono>
#include <utility>

#include "grader/base/system/file.hpp"
#include "grader/report/report_folder.hpp"
#include "grader/term/report/reports.hpp"
#include "grader/term/term_folder.hpp"

namespace grader::serve {

TermDesk::OpenAssignment::OpenAssignment(const std::filesystem::path& folder, JobLimit& jobs,
                                         const GradeRequest& request)
    : run(folder, jobs, request),
      desk(run, {{Message("Gradebook"), "../"}}, request.presentation.language) {}

TermDesk::TermDesk(std::filesystem::path courseFile, JobLimit& jobs, GradeRequest request)
    : courseFile_(std::move(courseFile)),
      folder_(request.out),
      jobs_(jobs),
      request_(std::move(request)),
      language_(term::languageOf(folder_)) {
  gradebook();
  writer_ = std::thread(&TermDesk::keepWriting, this);
}

TermDesk::~TermDesk() {
  {
    const std::lock_guard lock(lock_);
    isClosing_ = true;
  }
  woken_.notify_all();
  writer_.join();
}

Response TermDesk::answer(Request request) {
  const auto slash = request.path.find('/');
  const auto first = request.path.substr(0, slash);
  auto* desk = deskOf(first);
  if (desk == nullptr) {
    return request.isPost ? textResponse("", Status::MethodNotAllowed)
                          : gradebookFile(request.path);
  }
  if (slash == std::string::npos) {
    return redirect(term::linkTo(first));
  }
  request.path.erase(0, slash + 1);
  auto response = desk->answer(request);
  if (request.isPost) {
    woken_.notify_all();
  }
  return response;
}

MarkingDesk* TermDesk::deskOf(const std::string& assignment) {
  const std::lock_guard lock(lock_);
  const auto found = assignments_.find(assignment);
  return found != assignments_.end() ? &found->second.desk : nullptr;
}

std::shared_ptr<const term::Gradebook> TermDesk::gradebook() {
  const std::lock_guard lock(lock_);
  // Its text, since it may be saved twice within one tick of the disk's clock.
  auto stamp = readFile(courseFile_) + (course_.roster ? stampOf(course_.roster->fileName) : "");
  if (stamp != courseStamp_) {
    course_ = term::loadCourseFile(courseFile_);
    courseStamp_ = std::move(stamp);
    book_.reset();
  }
  term::TermResults results;
  for (const auto& assignment : course_.assignments) {
    const auto folder = folder_ / assignment.id;
    auto& its = results.emplace_back();
    if (!assignment.submissions.text.empty() &&
        (assignments_.contains(assignment.id) || exists(folder / "results.json"))) {
      its = assignments_.try_emplace(assignment.id, folder, jobs_, request_)
                .first->second.run.results();
    }
  }
  if (!book_ || book_->results != results) {
    book_ = std::make_shared<term::Gradebook>(
        term::gradebookOf(course_, std::move(results), currentInstant()));
  }
  return book_;
}

Response TermDesk::gradebookFile(const std::string& name) {
  const auto book = gradebook();
  const Wording say(request_.presentation.language.value_or(language_));
  if (name.empty() || name == "index.html") {
    std::unique_lock lock(lock_);
    term::Serving serving{writingTroubles_};
    for (auto& [id, assignment] : assignments_) {
      if (auto trouble = assignment.run.status().trouble) {
        serving.troubles.push_back(std::move(*trouble));
      }
    }
    lock.unlock();
    return htmlResponse(term::gradebookPage(*book, folder_, say, &serving));
  }
  if (name == "gradebook.csv") {
    return download(term::gradebookCsv(*book), name);
  }
  if (name == "gradebook.xlsx") {
    return download(term::gradebookXlsx(*book, TemporaryFolder().path(), say), name);
  }
  for (const auto& row : book->rows) {
    if (name == "students/" + pageName(row.id)) {
      return htmlResponse(term::studentTermPage(*book, row, say));
    }
  }
  return textResponse(
      say("There is no such page. Use the whole of the link that you were given.") + "\n",
      Status::NotFound);
}

void TermDesk::keepWriting() {
  std::shared_ptr<const term::Gradebook> written;
  std::unique_lock lock(lock_);
  for (bool isLast = false; !isLast;) {
    woken_.wait_for(lock, std::chrono::seconds(isClosing_ ? 0 : 1));
    isLast = isClosing_;
    lock.unlock();
    std::vector<Diagnostic> troubles;
    try {
      if (gradebook() != written) {
        // `grader term` may hold the folder, and change the results while this waits.
        OutputFolder out(folder_);
        auto book = gradebook();
        term::publishGradebook(*book, out, Wording(language_));
        written = std::move(book);
      }
    } catch (const std::exception& error) {
      troubles.push_back(diagnosticOf(error));
    }
    lock.lock();
    writingTroubles_ = std::move(troubles);
  }
}

}  // namespace grader::serve
