#pragma once

#include <condition_variable>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "grader/serve/graded_run.hpp"
#include "grader/serve/http/request.hpp"
#include "grader/serve/marking/desk.hpp"
#include "grader/term/gradebook.hpp"

namespace grader::serve {

/// The teacher's side of a term: the gradebook, and under each assignment's id its marking page. It
/// follows `course.yaml` and the marks, and writes the gradebook's files again in the background.
/// Threads may share one.
class TermDesk {
 public:
  /// `request.out` is the term's folder. Throws InputError.
  TermDesk(std::filesystem::path courseFile, JobLimit& jobs, GradeRequest request);
  TermDesk(const TermDesk&) = delete;
  TermDesk& operator=(const TermDesk&) = delete;
  ~TermDesk();

  /// The path is relative to the gradebook, whose address ends with a slash.
  Response answer(Request request);

 private:
  struct OpenAssignment {
    OpenAssignment(const std::filesystem::path& folder, JobLimit& jobs,
                   const GradeRequest& request);

    GradedRun run;
    MarkingDesk desk;
  };

  /// As the files are now; the same pointer while nothing changes. Throws InputError.
  std::shared_ptr<const term::Gradebook> gradebook();
  Response gradebookFile(const std::string& name);
  MarkingDesk* deskOf(const std::string& assignment);
  void keepWriting();

  std::filesystem::path courseFile_;
  std::filesystem::path folder_;
  JobLimit& jobs_;
  GradeRequest request_;
  ReportLanguage language_;  ///< Of the files.

  std::mutex lock_;
  std::condition_variable woken_;
  std::map<std::string, OpenAssignment> assignments_;  ///< Never removed, so desks stay valid.
  term::CourseFile course_;
  std::string courseStamp_;
  std::shared_ptr<const term::Gradebook> book_;
  std::vector<Diagnostic> writingTroubles_;
  bool isClosing_ = false;
  std::thread writer_;
};

}  // namespace grader::serve
