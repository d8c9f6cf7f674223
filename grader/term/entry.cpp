#include "grader/term/entry.hpp"

#include <algorithm>
#include <map>

#include "grader/base/text/printable.hpp"
#include "grader/collect/class_record.hpp"

namespace grader::term {
namespace {

std::optional<Instant> endOf(const std::optional<ClockTime>& time, const TimeZone& zone) {
  return time ? std::optional(zone.spanOf(*time).latest) : std::nullopt;
}

std::optional<Instant> commonestDue(const Results& results, const TimeZone& zone) {
  std::map<std::optional<Instant>, std::size_t> counts{{std::nullopt, 0}};
  for (const auto& student : results.students) {
    ++counts[endOf(student.receipt.due, zone)];
  }
  return std::ranges::max_element(counts, {}, [](const auto& one) { return one.second; })->first;
}

/// Of the last thing handed in for this assignment; a form may hold other weeks' problems too.
std::optional<TimeSpan> timeOf(const Receipt& receipt, const StudentResult& result,
                               const TimeZone& zone) {
  std::optional<TimeSpan> last;
  for (const auto& [problem, time] : receipt.problemTimes) {
    const auto span = zone.spanOf(time);
    if (result.problems.contains(problem) && (!last || span.latest > last->latest)) {
      last = span;
    }
  }
  return !last && receipt.time ? zone.spanOf(*receipt.time) : last;
}

}  // namespace

EntryMaker::EntryMaker(const CourseFile& course, const Assignment& assignment,
                       const Results* results, Instant now)
    : course_(course),
      assignment_(assignment),
      results_(results),
      now_(now),
      platformsDue_(results != nullptr ? commonestDue(*results, course.zone) : std::nullopt),
      isFilling_(assignment.isOnMoodle() ||
                 is_directory(classRecordFolder(assignment.submissions.text))) {}

Entry EntryMaker::entryFor(const Work* work, const Circumstances& circumstances) const {
  const auto receipt = work != nullptr ? work->student.receipt : Receipt();
  Entry entry{.result = work != nullptr ? work->result : nullptr, .personKey = receipt.personKey};
  setDue(entry, receipt, circumstances);
  if (circumstances.isExcused) {
    entry.state = Entry::State::Excused;
  } else if (results_ == nullptr) {
    entry.state = Entry::State::Upcoming;
  } else if (work == nullptr || (work->isEmpty && work->result->score)) {
    settleAbsence(entry, circumstances);
  } else {
    setLateness(entry, receipt, circumstances);
    const auto& score = work->result->score;
    entry.state = Entry::State::Waiting;
    if (score && entry.question.empty() && !circumstances.mayHaveOtherVersion) {
      const double points = totalPoints(results_->problems);
      const double share = points > 0 ? *score / points : 0;
      entry.state = Entry::State::Marked;
      entry.mark = rounded(assignment_.late.value_or(LateRule()).shareAfter(share, entry.daysLate) *
                           course_.scale);
    }
  }
  return entry;
}

void EntryMaker::setDue(Entry& entry, const Receipt& receipt,
                        const Circumstances& circumstances) const {
  const auto usual = assignment_.due ? assignment_.due : platformsDue_;
  const auto own = endOf(receipt.due, course_.zone);
  entry.due = circumstances.extension;
  if (!entry.due) {
    entry.due = std::max(
        {usual, own != platformsDue_ ? own : std::nullopt, endOf(receipt.extension, course_.zone)});
  }
  entry.isExtended = entry.due != usual;
}

void EntryMaker::settleAbsence(Entry& entry, const Circumstances& circumstances) const {
  const bool hasTime = entry.due && now_ <= *entry.due;
  const bool isOnExtension = entry.isExtended && assignment_.due < now_;
  if (circumstances.mayHaveOtherWork) {
    entry.state = Entry::State::Waiting;
  } else if (circumstances.time) {
    entry.state = Entry::State::Waiting;
    entry.question = Message(
        "`times` has a hand-in, but no work is there; add it to the submissions, or set a score "
        "in adjustments.yaml");
  } else if (hasTime && (isFilling_ || isOnExtension)) {
    entry.state = Entry::State::Upcoming;
  } else {
    entry.state = Entry::State::Missing;
    entry.mark = 0;
  }
}

void EntryMaker::setLateness(Entry& entry, const Receipt& receipt,
                             const Circumstances& circumstances) const {
  const auto span = circumstances.time ? TimeSpan{*circumstances.time, *circumstances.time}
                                       : timeOf(receipt, *entry.result, course_.zone);
  entry.handedIn = span ? std::optional(span->earliest) : std::nullopt;
  if (!entry.due) {
    return;
  }
  const auto rule = assignment_.late.value_or(LateRule());
  auto unclear = circumstances.time ? "" : receipt.unreadTime;
  if (span) {
    entry.daysLate = rule.daysLate(span->earliest - *entry.due);
    if (rule.percentLost(entry.daysLate) !=
        rule.percentLost(rule.daysLate(span->latest - *entry.due))) {
      unclear = course_.zone.text(span->earliest) + " – " + course_.zone.text(span->latest);
    }
  }
  if (assignment_.late && !unclear.empty()) {
    entry.question =
        Message("the work may be late, but the time '{}' is not clear; give it under `times`",
                excerpt(unclear, 80));
  }
}

}  // namespace grader::term
