#include <algorithm>
#include <map>

#include "grader/exchange/moodle/push.hpp"

namespace grader {
namespace {

/// The changes that one request makes.
using Batch = std::vector<GradeChange*>;

/// A group that gets one and the same thing gets it at once. Otherwise Moodle may open its next
/// attempt after the first member's grade.
std::vector<Batch> batchesOf(Push& push) {
  std::vector<Batch> batches;
  std::map<std::int64_t, Batch> groups;
  for (auto& change : push.changes) {
    const auto group = push.assignment.isByGroups ? change.participant.group : 0;
    groups[group].push_back(&change);
  }
  for (const auto& [group, members] : groups) {
    const auto isLike = [first = members.front()](const GradeChange* member) {
      return member->state == GradeChange::State::ToSend && member->kept == MoodleFeedback() &&
             member->offer.digest() == first->offer.digest() &&
             member->participant.workflowState == first->participant.workflowState;
    };
    if (group != 0 && std::ranges::all_of(members, isLike)) {
      batches.push_back(members);
      continue;
    }
    for (auto* member : members) {
      if (member->state == GradeChange::State::ToSend) {
        batches.push_back({member});
      }
    }
  }
  return batches;
}

FormFields feedbackFields(const WebService& service, const GradeChange& change) {
  FormFields fields;
  if (!change.offer.comment.empty()) {
    const auto& kept = change.kept;
    fields = {
        {"plugindata[assignfeedbackcomments_editor][text]",
         kept.comment.empty() ? change.offer.comment : kept.comment},
        {"plugindata[assignfeedbackcomments_editor][format]", std::to_string(kept.commentFormat)}};
  }
  if (!change.offer.page.empty()) {
    const auto draft = service.upload(0, {"/", feedbackPageName}, change.offer.page);
    for (const auto& file : change.kept.files) {
      service.upload(draft, file, service.download(file));
    }
    fields.emplace_back("plugindata[files_filemanager]", std::to_string(draft));
  }
  return fields;
}

class Sender {
 public:
  Sender(const WebService& service, const MoodleAssignment& assignment, PushRecord& record)
      : service_(service), assignment_(assignment), record_(record) {}

  /// Until it is read back, even what Moodle took counts as failed.
  void send(const Batch& batch) {
    for (auto* change : batch) {
      change->state = GradeChange::State::Failed;
    }
    if (connectionErrors_ >= mostConnectionErrors) {
      fail(batch, Message("not sent, since the connection keeps failing"));
      return;
    }
    try {
      auto fields = feedbackFields(service_, *batch.front());
      if (wasMarkedMeanwhile(batch)) {
        fail(batch, Message("not sent, since it was marked in Moodle during the push; push again "
                            "to see what is kept"));
        return;
      }
      update(batch, noteSending);
      saveGrade(batch, std::move(fields));
      update(batch, noteTaken);
      fail(batch, Message("sent, but not read back"));
    } catch (const DiagnosticError& error) {
      connectionErrors_ += dynamic_cast<const ConnectionError*>(&error) != nullptr ? 1 : 0;
      fail(batch, error.diagnostic().message);
    }
  }

  void readBack(const std::vector<Batch>& batches) {
    const auto grades = readGrades(service_, assignment_);
    for (const auto& batch : batches) {
      for (auto* change : batch) {
        // A grade that is too low to pass may have opened the next attempt.
        const auto found = grades.find(change->participant.user);
        confirm(*change, found != grades.end() ? found->second
                                               : historyOf(*change).gradeOf(change->participant));
      }
    }
    record_.save();
  }

 private:
  static void fail(const Batch& batch, const Message& cause) {
    for (auto* change : batch) {
      change->remark = cause;
    }
  }

  static void noteSending(const GradeChange& change, SentBefore& sent) {
    if (!change.isTeachersGrade) {
      sent.grades.insert(change.offer.grade);
    }
    sent.comments.insert(digestOfComment(change.offer.comment));
    sent.whole.clear();
    sent.changedAt = 0;
  }

  static void noteTaken(const GradeChange& change, SentBefore& sent) {
    sent.whole = change.offer.digest();
  }

  void update(const Batch& batch, void (*note)(const GradeChange&, SentBefore&)) {
    for (const auto* change : batch) {
      auto sent = record_.of(change->participant.user);
      note(*change, sent);
      record_.set(change->participant.user, sent);
    }
    record_.save();
  }

  void saveGrade(const Batch& batch, FormFields fields) const {
    const auto& who = batch.front()->participant;
    fields.insert(fields.begin(), {{"assignmentid", std::to_string(assignment_.id)},
                                   {"userid", std::to_string(who.user)},
                                   {"grade", batch.front()->offer.grade},
                                   {"attemptnumber", std::to_string(who.work.attempt)},
                                   {"addattempt", "0"},
                                   {"workflowstate", who.workflowState},
                                   {"applytoall", batch.size() > 1 ? "1" : "0"}});
    service_.write("mod_assign_save_grade", std::move(fields));
  }

  MoodleHistory historyOf(const GradeChange& change) const {
    return readHistory(service_, assignment_, change.participant);
  }

  /// Moodle has no way to save only if nothing has changed, so this is asked at the last moment.
  bool wasMarkedMeanwhile(const Batch& batch) const {
    const auto grades = readGrades(service_, assignment_);
    return std::ranges::any_of(batch, [&](const GradeChange* change) {
      const auto history = historyOf(*change);
      const auto found = grades.find(change->participant.user);
      const auto grade =
          found != grades.end() ? found->second : history.gradeOf(change->participant);
      return change->wouldReplaceNew(grade.points, history.feedback.value_or(MoodleFeedback()));
    });
  }

  void confirm(GradeChange& change, const MoodleGrade& found) {
    auto sent = record_.of(change.participant.user);
    const bool wasTaken = sent.whole == change.offer.digest();
    // Moodle saves the grade last, so a new one shows that a request with no reply was done.
    const bool isNew =
        !change.offer.isGrade(change.before) && sent.grades.contains(change.offer.grade);
    if (change.offer.isGrade(found.points) && (wasTaken || isNew)) {
      change.state = GradeChange::State::Confirmed;
      std::erase_if(sent.grades, [&](const auto& grade) { return grade != change.offer.grade; });
      sent.comments = {digestOfComment(change.offer.comment)};
      sent.whole = change.offer.digest();
      sent.changedAt = found.changedAt;
    } else if (wasTaken) {
      change.remark = found.points ? Message("sent, but Moodle shows {}", pointsText(*found.points))
                                   : Message("sent, but Moodle shows no grade");
    }
    record_.set(change.participant.user, sent);
  }

  const WebService& service_;
  const MoodleAssignment& assignment_;
  PushRecord& record_;
  int connectionErrors_ = 0;
};

/// Sending a whole class takes minutes.
void failWhereWorkChanged(const WebService& service, Push& push) {
  const auto now = readAssignment(service, AssignmentAddress::parse(push.assignment.address));
  for (auto& change : push.changes) {
    const auto& who = change.participant;
    const auto found = std::ranges::find(now.participants, who.user, &Participant::user);
    if (change.state == GradeChange::State::Confirmed && found != now.participants.end() &&
        !found->work.isReopened() && found->work.revision() != who.work.revision()) {
      change.state = GradeChange::State::Failed;
      change.remark = Message("the work changed during the push; pull, grade and push again");
    }
  }
}

}  // namespace

void carryOut(const WebService& service, Push& push, PushRecord& record, const Progress& progress) {
  const auto batches = batchesOf(push);
  Sender sender(service, push.assignment, record);
  for (std::size_t done = 0; done < batches.size(); ++done) {
    if (progress) {
      progress(done, batches.size());
    }
    sender.send(batches[done]);
  }
  try {
    sender.readBack(batches);
    failWhereWorkChanged(service, push);
  } catch (const DiagnosticError& error) {
    push.warnings.push_back(error.diagnostic());
  }
}

}  // namespace grader
