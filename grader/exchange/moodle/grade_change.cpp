#include "grader/exchange/moodle/grade_change.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "grader/base/system/digest.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/time/time_zone.hpp"
#include "grader/collect/downloads/pasted_text.hpp"

namespace grader {
namespace {

Message reasonToWait(const StudentResult& result, const Participant& participant,
                     const MoodleStanding& standing, std::int64_t now) {
  const auto end = std::max(standing.due, participant.extension);
  const bool isSetByHand =
      std::ranges::all_of(result.problems, [](const auto& one) { return one.second.isAdjusted(); });
  if (participant.work.isSubmitted || isSetByHand || end < now) {
    return {};
  }
  return Message("has until {} to hand in",
                 TimeZone::local().text(Instant(std::chrono::seconds(end))));
}

/// Whether feedback that Moodle does not show may be the teacher's.
bool mayHideFeedback(const Participant& participant, const MoodleStanding& standing,
                     const SentBefore& sent) {
  const auto& state = participant.workflowState;
  const bool isTouched = standing.grade.hasGrader || (!state.empty() && state != "notmarked");
  const bool isAsWeLeftIt =
      !sent.grades.empty() && (sent.changedAt == 0 || sent.changedAt == standing.grade.changedAt);
  return !standing.feedback && isTouched && !isAsWeLeftIt;
}

void keepTeachersFeedback(const MoodleFeedback& found, const SentBefore& sent, bool overwrite,
                          GradeChange& change) {
  constexpr std::size_t longestQuoted = 60;
  std::ranges::copy_if(found.files, std::back_inserter(change.kept.files), [](const auto& file) {
    return file.name != feedbackPageName || file.folder != "/";
  });
  const auto text = replaced(trimmed(pastedSource(found.comment, false)), "\n", " ");
  const bool isBlank = text.empty() && !contains(found.comment, "src=");
  if (isBlank || found.comment == change.offer.comment ||
      sent.comments.contains(digestOfComment(found.comment))) {
    return;
  }
  const Message remark(overwrite ? "your comment is replaced: '{}'" : "your comment is kept: '{}'",
                       excerpt(text, longestQuoted));
  change.remark = change.remark.empty() ? remark : inTurn({change.remark, remark}, "; ");
  if (!overwrite) {
    change.kept.comment = found.comment;
    change.kept.commentFormat = found.commentFormat;
  }
}

}  // namespace

std::string GradeOffer::digest() const {
  return Digest().add(grade).add(comment).add(page).hex();
}

bool GradeOffer::isGrade(std::optional<double> points) const {
  return points && pointsText(*points) == grade;
}

bool GradeChange::wouldReplaceNew(std::optional<double> points,
                                  const MoodleFeedback& feedback) const {
  // What has gone is not at risk, and a new attempt shows nothing.
  return (points && points != before && !offer.isGrade(points)) ||
         (!feedback.comment.empty() && feedback.comment != feedbackBefore.comment) ||
         (!feedback.files.empty() && feedback.files != feedbackBefore.files);
}

std::string digestOfComment(const std::string& comment) {
  return Digest().add(comment).hex();
}

std::string pointsText(double points) {
  return fmt::format("{}", points);
}

Message reasonNotToSend(const StudentResult& result, const Participant& participant) {
  if (!result.score) {
    return Message("not graded");
  }
  if (participant.work.isReopened()) {
    return Message("Moodle has opened a new attempt, which is still empty");
  }
  if (participant.work.revision() != result.receipt.revision) {
    return Message("the work has changed in Moodle; pull and grade again");
  }
  const auto isStale = [](const auto& one) { return one.second.isMarkedOnOtherWork(); };
  return std::ranges::any_of(result.problems, isStale)
             ? Message("your mark was made on other work; confirm it or take it back")
             : Message();
}

GradeChange decideChange(const StudentResult& result, const Participant& participant,
                         GradeOffer offer, const MoodleStanding& standing, const SentBefore& sent,
                         const PushOptions& options) {
  const auto& before = standing.grade.points;
  GradeChange change{participant, before, std::move(offer)};
  const auto held = [&](Message reason) {
    change.remark = std::move(reason);
    return change;
  };
  if (auto reason = reasonNotToSend(result, participant); !reason.empty()) {
    return held(std::move(reason));
  }
  if (standing.isFixedInGradebook) {
    return held(Message("the grade is locked or overridden in Moodle's gradebook"));
  }
  const bool agrees = change.offer.isGrade(before);
  const bool isTeachers = before && !sent.grades.contains(pointsText(*before));
  change.isTeachersGrade = agrees && isTeachers;
  if (!options.overwrite) {
    if (isTeachers && !agrees) {
      return held(Message("your grade is kept; --overwrite would give {}", change.offer.grade));
    }
    if (auto reason = reasonToWait(result, participant, standing, options.now); !reason.empty()) {
      return held(std::move(reason));
    }
  } else if (isTeachers && !agrees) {
    change.remark = Message("your grade is replaced");
  }
  change.feedbackBefore = standing.feedback.value_or(MoodleFeedback());
  keepTeachersFeedback(change.feedbackBefore, sent, options.overwrite, change);
  const bool replacesTeachers = options.overwrite && !change.remark.empty();
  if (agrees && sent.whole == change.offer.digest() && !replacesTeachers) {
    change.state = GradeChange::State::Unchanged;
    return change;
  }
  if (!options.overwrite && mayHideFeedback(participant, standing, sent)) {
    return held(
        Message("Moodle may have feedback of yours that it does not show; --overwrite "
                "would replace it"));
  }
  if (agrees && change.remark.empty()) {
    change.remark = Message("only the feedback");
  }
  change.state = GradeChange::State::ToSend;
  return change;
}

}  // namespace grader
