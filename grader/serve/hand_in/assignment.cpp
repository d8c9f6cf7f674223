#include "grader/serve/hand_in/assignment.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "grader/base/system/file.hpp"
#include "grader/serve/hand_in/answer.hpp"
#include "grader/serve/hand_in/form.hpp"
#include "grader/serve/hand_in/joined_marks.hpp"
#include "grader/serve/hand_in/limits.hpp"
#include "reference/builtin.hpp"

namespace grader::serve::hand_in {
namespace {

CourseSettings withSecrets(const GradeRequest& grading) {
  auto settings = grading.course;
  settings.sandbox.secrets = {grading.submissions, grading.out};
  return settings;
}

std::vector<std::string> enrolled(const std::string& roster, Inbox& inbox) {
  return roster.empty() ? std::vector<std::string>()
                        : inbox.enrol(parseClassList(readFile(roster), roster));
}

/// Without a roster, one person may come as many senders.
std::string personOf(const Sender& sender) {
  return sender.nameIsTyped ? "name " + nameKey(sender.name) : sender.id;
}

Message titleOfJoining(const std::string& second) {
  return Message("Marks of {} moved to their namesake", second);
}

Message titleOfParting(const std::string& second) {
  return Message("Marks of {} moved back", second);
}

}  // namespace

Assignment::Assignment(const GradeRequest& grading, std::optional<Instant> due, GradedRun& run,
                       JobLimit& jobs)
    : run_(run),
      isContest_(grading.scoring == Scoring::Contest),
      course_(withSecrets(grading), reference::builtins()),
      matcher_(course_.catalog(), course_.languages()),
      inbox_(grading.submissions, due),
      listed_(enrolled(grading.roster, inbox_)),
      visibleCases_(course_, withSecrets(grading), inbox_.privateFolder() / "feedback.sqlite",
                    jobs),
      versions_(maxVersionsInAMinute),
      newStudents_(maxNewStudentsInAMinute),
      marks_(run.folder()),
      // A student who waits for feedback comes before the grading of the class.
      queue_(course_.jobs(), maxWaitingForFeedback, [this] { regrade(); }) {
  regrade();
}

Sender Assignment::take(const Request& form, const std::optional<Sender>& sender) {
  const auto arrival = currentInstant();
  if (!sender && !listed_.empty()) {
    throw Refusal(Status::Forbidden,
                  Message("Hand in through the personal link that your teacher gave you."));
  }
  if (form.isTooLarge) {
    throw Refusal(Status::TooLarge, Message("At most {} MiB can be sent.", maxRequestBytes >> 20U));
  }
  const auto& problem = problemIn(form, problems());
  const auto typed = sender ? TypedName() : nameIn(form);
  Version version{.problem = problem.id,
                  .time = arrival,
                  .notes = notesIn(form),
                  .options = optionsIn(form, problem)};
  const auto files = filesIn(form, problem, languages());

  // Typing someone's name must not use up the turns of their link.
  requireCalm(sender ? sender->id : form.client + " " + nameKey(typed.whole()), problem);
  if (!sender && !newStudents_.admits(form.client)) {
    throw Refusal(Status::TooMany,
                  Message("Over {} students have handed in from this address in a minute. Wait a "
                          "minute, and send it again.",
                          maxNewStudentsInAMinute));
  }
  checkAnswer(problem, files, matcher_, version);

  auto holder =
      sender ? *sender : inbox_.newSender(typed.whole(), typed.surname + " " + typed.name);
  version = keep(holder, std::move(version), files);
  const auto preview = previewOf(inbox_.dossierOf(holder.id).student, version);
  if (isContest_ || preview.state != Preview::State::Waiting) {
    queue_.add({.run = [this] { regrade(); }});
  }
  return holder;
}

Version Assignment::keep(const Sender& sender, Version version, const FileTree& files) try {
  version = inbox_.take(sender, std::move(version), files);
  const std::lock_guard lock(refusing_);
  lastRefusal_.reset();
  return version;
} catch (const InputError& error) {
  const std::lock_guard lock(refusing_);
  lastRefusal_ = causedBy(Message("a hand-in was refused"), {}, error.diagnostic());
  throw Refusal(Status::DiskFull, Message("The server could not write it to its disk, which may "
                                          "be full. Tell your teacher, and send it again later."));
}

void Assignment::requireCalm(const std::string& who, const Problem& problem) {
  if (!versions_.admits(who + "/" + problem.id)) {
    throw Refusal(Status::TooMany,
                  Message("A problem can be handed in {} times in a minute. Wait a minute, and "
                          "send it again.",
                          maxVersionsInAMinute));
  }
}

Preview Assignment::previewOf(const Sender& student, const Version& version) {
  if (visibleCases_.summary(version.problem) == nullptr) {
    return {Preview::State::NoCases};
  }
  const auto subject = student.id + "/" + version.problem;
  const std::lock_guard lock(previewing_);
  auto& latest = previews_[subject];
  if (latest.version != version.number) {
    const auto job = [this, version, &latest] {
      auto grade = std::make_shared<const Grade>(tryOut(version));
      const std::lock_guard done(previewing_);
      if (latest.version == version.number) {
        latest.grade = std::move(grade);
      }
    };
    if (!queue_.add({personOf(student), subject, job})) {
      return {Preview::State::QueueIsFull};
    }
    latest = {version.number};
  }
  return {latest.grade ? Preview::State::Ready : Preview::State::Waiting, latest.grade};
}

Grade Assignment::tryOut(const Version& version) try {
  return visibleCases_.tryOut(version.problem,
                              submissionOf(version, inbox_.filesOf(version), matcher_));
} catch (const std::exception&) {
  return {};  // Not graded. Grading the class meets the same fault, and tells the teacher.
}

void Assignment::rule(const std::vector<std::string>& ids, Ruling ruling) try {
  const std::lock_guard lock(ruling_);
  const auto ledger = inbox_.ledger();
  const auto counts = [&](const std::string& id) { return ledger.senders.at(id).counts(); };
  if (ruling == Ruling::None) {
    for (const auto& id : ids) {
      part(id);
    }
  } else if (ruling != Ruling::SamePerson) {
    inbox_.rule(ids, ruling);
  } else if (std::ranges::all_of(ids, counts)) {
    for (const auto& id : std::span(ids).subspan(1)) {
      join(ids.front(), id);
    }
  }
  regrade();
} catch (const InputError&) {
  regrade();
  throw;
}

void Assignment::join(const std::string& first, const std::string& second) {
  const auto results = run_.results();
  const Namesakes two{inbox_.dossierOf(first), inbox_.dossierOf(second)};
  // Marks that cannot be read stop it here, before any work has moved.
  const bool hasMarks = !marksOnJoining(two, marks_.entries(*results), *results).empty();
  inbox_.rule({first, second}, Ruling::SamePerson);
  if (hasMarks) {
    marks_.act(*results, [&](const marking::Entries& entries) {
      return marking::Action{titleOfJoining(second), marksOnJoining(two, entries, *results)};
    });
  }
}

void Assignment::part(const std::string& second) {
  const auto first = inbox_.dossierOf(second).student.id;
  if (first == second) {
    inbox_.rule({second}, Ruling::None);
    return;
  }
  const auto results = run_.results();
  const auto before = marks_.entries(*results);
  inbox_.rule({second}, Ruling::None);
  const Namesakes two{inbox_.dossierOf(first), inbox_.dossierOf(second)};
  const auto joining = marks_.changesOfLast(titleOfJoining(second), titleOfParting(second));
  if (!joining.empty() || !marksOnParting(two, before, *results, joining).empty()) {
    marks_.act(*results, [&](const marking::Entries& entries) {
      return marking::Action{titleOfParting(second),
                             marksOnParting(two, entries, *results, joining)};
    });
  }
}

void Assignment::regrade() {
  auto trouble = inbox_.catchUp();
  const std::lock_guard lock(regrading_);
  folderTrouble_ = std::move(trouble);
  askForGrading();
}

void Assignment::askForGrading() {
  resultsAreOld_ = true;
  if (!listed_.empty() || inbox_.hasWork()) {
    run_.regradeSoon();
  }
}

void Assignment::setReleased(bool isReleased) {
  const std::lock_guard lock(regrading_);
  inbox_.setReleased(isReleased);
  folderTrouble_ = inbox_.catchUp();
  askForGrading();
}

std::shared_ptr<const Results> Assignment::releasedResults() {
  const std::lock_guard lock(regrading_);
  if (!inbox_.isReleased()) {
    return nullptr;
  }
  if (resultsAreOld_) {
    const auto status = run_.status();
    resultsAreOld_ = status.isGrading || status.trouble || folderTrouble_;
  }
  return resultsAreOld_ ? nullptr : run_.results();
}

std::optional<Diagnostic> Assignment::trouble() {
  if (const std::lock_guard lock(refusing_); lastRefusal_) {
    return lastRefusal_;
  }
  const std::lock_guard lock(regrading_);
  return folderTrouble_ ? folderTrouble_ : run_.status().trouble;
}

}  // namespace grader::serve::hand_in
