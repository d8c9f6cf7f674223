#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "grader/app/grade.hpp"
#include "grader/collect/matching/matcher.hpp"
#include "grader/serve/graded_run.hpp"
#include "grader/serve/hand_in/feedback/fair_queue.hpp"
#include "grader/serve/hand_in/feedback/visible_cases.hpp"
#include "grader/serve/hand_in/keeping/inbox.hpp"
#include "grader/serve/hand_in/rate_limit.hpp"
#include "grader/serve/http/request.hpp"
#include "grader/serve/marking/mark_book.hpp"

namespace grader::serve::hand_in {

/// How far the visible cases have got with a version.
struct Preview {
  enum class State { NoCases, QueueIsFull, Waiting, Ready };

  State state = State::Waiting;
  std::shared_ptr<const Grade> grade;
};

/// The problems that are being handed in, and all that is done with a hand-in. The pages of
/// students and teacher both work through it. Threads may share one.
class Assignment {
 public:
  /// `run` grades the folder `grading.submissions`. Throws InputError.
  Assignment(const GradeRequest& grading, std::optional<Instant> due, GradedRun& run,
             JobLimit& jobs);

  const std::vector<Problem>& problems() const { return course_.problems(); }
  const std::vector<Language>& languages() const { return course_.languages(); }
  const VisibleCases& visibleCases() const { return visibleCases_; }
  Inbox& inbox() { return inbox_; }
  GradedRun& run() { return run_; }
  bool isContest() const { return isContest_; }

  /// The ids on the roster, if there is one.
  const std::vector<std::string>& listed() const { return listed_; }

  /// `sender` is the holder of the private link that it came through, if any. Returns them, or
  /// the new sender, once the work is safely on the disk. Throws Refusal.
  Sender take(const Request& form, const std::optional<Sender>& sender);

  /// Asks for it, if nobody has.
  Preview previewOf(const Sender& student, const Version& version);
  std::size_t waitingForFeedback() const { return queue_.waiting(); }

  /// As `Inbox::rule`, and marks follow the work. Throws InputError.
  void rule(const std::vector<std::string>& ids, Ruling ruling);

  void setReleased(bool isReleased);

  /// Null until the results are released, and the work that counts has been graded.
  std::shared_ptr<const Results> releasedResults();

  /// Why work was refused, or the class folder or the results are not up to date.
  std::optional<Diagnostic> trouble();

 private:
  struct LatestPreview {
    std::int64_t version = 0;
    std::shared_ptr<const Grade> grade;
  };

  void requireCalm(const std::string& who, const Problem& problem);
  Version keep(const Sender& sender, Version version, const FileTree& files);
  void join(const std::string& first, const std::string& second);
  void part(const std::string& second);
  /// To be called after the class has changed.
  void regrade();
  void askForGrading();
  Grade tryOut(const Version& version);

  GradedRun& run_;
  bool isContest_;
  Course course_;
  Matcher matcher_;
  Inbox inbox_;
  std::vector<std::string> listed_;
  VisibleCases visibleCases_;
  RateLimit versions_;
  RateLimit newStudents_;

  std::mutex ruling_;
  marking::MarkBook marks_;
  std::mutex previewing_;
  std::map<std::string, LatestPreview> previews_;  ///< By `STUDENT/PROBLEM`.
  std::mutex regrading_;
  bool resultsAreOld_ = true;
  std::optional<Diagnostic> folderTrouble_;
  std::mutex refusing_;
  std::optional<Diagnostic> lastRefusal_;  ///< By the disk, unless work has been taken since.
  FairQueue queue_;                        ///< Last, since its threads use the rest.
};

}  // namespace grader::serve::hand_in
