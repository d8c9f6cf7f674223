#pragma once

#include <condition_variable>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "grader/app/grade.hpp"
#include "grader/model/result.hpp"
#include "grader/run/job_limit.hpp"

namespace grader::serve {

/// A folder of reports while it is served. It follows `results.json` and `adjustments.yaml`,
/// whoever changes them, and writes the reports again in the background. Threads may share one.
class GradedRun {
 public:
  struct Status {
    bool isGrading = false;             ///< Or about to.
    bool isWriting = false;             ///< The reports on disk are behind.
    std::optional<Diagnostic> trouble;  ///< Why the results or the reports are not up to date.
    std::vector<Diagnostic> warnings;
    std::uint64_t gradings = 0;  ///< Goes up when `results.json` is read.
    std::uint64_t version = 0;   ///< Goes up when `results` changes.
    std::uint64_t notices = 0;   ///< Goes up when a grading or a writing has something to say.
  };

  /// A `request` with submissions says how to grade into the folder, which may then be absent.
  /// Any other gives only the jobs, the sandbox and the presentation: the folder is graded again
  /// as `grader grade` last did, and InputError is thrown if it holds no results.
  GradedRun(std::filesystem::path folder, JobLimit& jobs, GradeRequest request = {});
  GradedRun(const GradedRun&) = delete;
  GradedRun& operator=(const GradedRun&) = delete;
  ~GradedRun();

  const std::filesystem::path& folder() const { return folder_; }

  /// With the teacher's marks as they are now. Never null; without problems or students before the
  /// first grading. It is the same pointer while nothing changes, and never waits for a grading.
  std::shared_ptr<const Results> results();

  /// None for a folder from `merge` or from an earlier release, which cannot be graded again.
  std::optional<GradeRequest> request() const;
  /// The same, or InputError.
  GradeRequest requiredRequest() const;

  /// Returns at once. Calls made during a grading lead to one more.
  void regradeSoon();

  /// Waits until no grading is asked for or under way, and the reports are written or cannot be.
  void settle();

  Status status();

 private:
  /// What the reports in the folder were made with.
  struct Written {
    Marks marks;
    Presentation presentation;

    bool isOf(const Results& results) const;
  };

  // These three need `lock_`.
  void refresh();
  void applyMarks(Results results);
  bool needsWriting() const;

  void work();
  void regrade();
  void writeReports();
  void noteKeptFiles(const Published& published);

  std::filesystem::path folder_;
  GradeRequest request_;

  std::mutex lock_;
  std::condition_variable changed_;
  std::shared_ptr<const Results> results_ = std::make_shared<Results>();
  std::string resultsStamp_;
  std::string marksText_;
  Written written_;
  bool reportsAreOld_ = false;
  std::uint64_t gradings_ = 0;
  std::uint64_t version_ = 0;
  std::uint64_t versionTried_ = 0;  ///< A folder that cannot be written is not tried without end.
  std::uint64_t notices_ = 0;
  std::vector<Diagnostic> warnings_;
  std::vector<Diagnostic> keptFiles_;  ///< The teacher's, that were in the way of a report.
  std::optional<Diagnostic> resultsTrouble_;
  std::optional<Diagnostic> marksTrouble_;
  std::optional<Diagnostic> gradingTrouble_;
  std::optional<Diagnostic> writingTrouble_;
  bool wantsGrading_ = false;
  bool isGrading_ = false;
  bool isWriting_ = false;
  bool holdsFolder_ = false;
  bool isClosing_ = false;
  std::thread worker_;
};

}  // namespace grader::serve
