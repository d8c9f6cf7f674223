#include "grader/serve/marking/forms.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <string_view>
#include <utility>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/report/wording/remarks.hpp"
#include "grader/serve/marking/mark_book.hpp"
#include "grader/serve/marking/marks.hpp"

namespace grader::serve::marking {
namespace {

/// One form, applied to one of its answers.
struct Asked {
  const Request& form;
  const Answer& shown;  ///< The one that the marker had open.
  const Answer& answer;
  MarkEntry entry;
  Corrections& corrections;
  const Wording& toStudent;
};

MarkEntry askedScore(const Asked& asked) {
  return withScore(asked.answer, asked.entry, asked.form.field("score"),
                   asked.form.field("reason"));
}

MarkEntry askedRubric(const Asked& asked) {
  auto entry = asked.entry;
  for (const auto& item : asked.answer.problem.rubric) {
    const auto typed = asked.form.fields.find("rubric:" + item.id);
    const bool isShown = &asked.answer.student == &asked.shown.student;
    if (typed != asked.form.fields.end() && (isShown || !trimmed(typed->second).empty())) {
      entry = withRubricPoints(asked.answer, std::move(entry), item, typed->second);
    }
  }
  return entry;
}

/// Where the mistake is, as far as is known.
Comment lineOfMistake(const Answer& answer, Corrections& corrections) {
  if (const auto repair = corrections.repairOf(answer); repair && !repair->edits.empty()) {
    return {repair->edits.front().file, repair->edits.front().line};
  }
  const auto& suspect = answer.grade.evidence.suspect;
  return suspect ? Comment{suspect->file, suspect->line} : Comment();
}

MarkEntry askedComment(const Asked& asked) {
  const auto& form = asked.form;
  const auto line = parseNumber<std::size_t>(trimmed(form.field("line")));
  if (!line && !trimmed(form.field("line")).empty()) {
    throw InputError(
        Message("expected a whole number, found '{}'", excerpt(form.field("line"), 80)));
  }
  Comment comment{form.field("file"), line.value_or(0)};
  auto replaced = parseNumber<std::size_t>(form.field("replaces"));
  if (&asked.answer.student != &asked.shown.student) {
    // A line's number means nothing in another's work, but the line of the mistake does.
    const bool isOnMistake = comment == lineOfMistake(asked.shown, asked.corrections);
    comment = isOnMistake ? lineOfMistake(asked.answer, asked.corrections) : Comment();
    replaced.reset();
  }
  comment.text = form.field("text");
  return withComment(asked.answer, asked.entry, std::move(comment), replaced);
}

MarkEntry corrected(const Asked& asked, const Correction& correction) {
  const auto& form = asked.form;
  return withCorrection(asked.answer, asked.entry, correction,
                        {form.field("cost"), form.field("reason"), !form.field("show").empty()},
                        asked.toStudent);
}

MarkEntry askedRepair(const Asked& asked) {
  const auto repair = asked.corrections.repairOf(asked.answer);
  const auto correction = repair ? correctionBy(*repair, asked.answer) : std::nullopt;
  if (!correction) {
    throw InputError(
        Message("no repair is known for {}; wait until the list shows one, or untick them",
                displayName(asked.answer.student)));
  }
  return corrected(asked, *correction);
}

MarkEntry askedCopy(const Asked& asked) {
  const auto trial = asked.corrections.trialOf(asked.answer, asked.form.field("trial"));
  if (!trial || !trial->grade.automaticScore) {
    throw InputError(Message("run the copy again first"));
  }
  return corrected(asked, {trial->edits, trial->grade.automaticScore.value_or(0)});
}

MarkEntry askedFiles(const Asked& asked) {
  auto entry = asked.entry;
  entry.files = filesChosenIn(asked.form);
  return tidied(std::move(entry));
}

MarkEntry askedLeave(const Asked& asked) {
  if (!asked.answer.grade.automaticScore) {
    throw InputError(Message("{} has no score yet", displayName(asked.answer.student)));
  }
  return leftAsItIs(asked.answer, asked.entry, asked.toStudent);
}

MarkEntry askedConfirm(const Asked& asked) {
  return confirmed(asked.answer, asked.entry);
}

MarkEntry askedClear(const Asked& asked) {
  return tidied({.files = asked.entry.files});
}

struct FormKind {
  MarkEntry (*entryAfter)(const Asked&);
  Message title;
  bool isForMany = false;
};

FormKind kindOf(const Request& form) {
  const auto score = excerpt(trimmed(form.field("score")), 20);
  const auto text = excerpt(trimmed(form.field("text")), 200);
  const auto cost = excerpt(trimmed(form.field("cost")), 20);
  const std::map<std::string, FormKind> kinds{
      {"score",
       {askedScore, score.empty() ? Message("Score taken back") : Message("Score {}", score),
        true}},
      {"rubric", {askedRubric, Message("Rubric marked"), true}},
      {"comment",
       {askedComment, text.empty() ? Message("Comment removed") : Message("Comment: {}", text),
        true}},
      {"repair", {askedRepair, Message("Repair accepted at a cost of {}", cost), true}},
      {"leave", {askedLeave, Message("Left as it is"), true}},
      {"copy", {askedCopy, Message("Corrected copy accepted at a cost of {}", cost)}},
      {"files", {askedFiles, Message("Choice of file changed")}},
      {"confirm", {askedConfirm, Message("Marks kept for the new work")}},
      {"clear", {askedClear, Message("Marks removed")}}};
  const auto found = kinds.find(form.field("do"));
  if (found == kinds.end()) {
    throw InputError(Message("there is no such action"));
  }
  return found->second;
}

}  // namespace

Action actionAskedBy(const Request& form, const Results& results, const Entries& entries,
                     Corrections& corrections) {
  const auto kind = kindOf(form);
  const auto shown = answerIn(results, {form.field("student"), form.field("problem")});
  std::vector<std::pair<std::string, std::string>> seen{{shown.student.id, form.field("seen")}};
  for (const auto& [name, value] : form.fields) {
    constexpr std::string_view also = "also:";
    if (kind.isForMany && name.starts_with(also) && name.substr(also.size()) != shown.student.id) {
      seen.emplace_back(name.substr(also.size()), value);
    }
  }

  const Wording toStudent(results.presentation.language);
  Action action{.title = kind.title};
  for (const auto& [student, sight] : seen) {
    const auto answer = answerIn(results, {student, shown.problem.id});
    auto entry = entryAmong(entries, answer.id());
    if (sight != sightOf(answer.grade, entry)) {
      throw Conflict(
          Message("the work or the marks of {} changed while you were looking, so "
                  "nothing was saved; look again, and repeat it if you still mean it",
                  displayName(answer.student)));
    }
    // Undoing must bring back the flag of a mark that was typed with no `work`.
    if (answer.grade.isMarkedOnOtherWork() && !entry.mark.empty()) {
      entry.mark.work = answer.grade.setFor;
    }
    auto after = kind.entryAfter({form, shown, answer, entry, corrections, toStudent});
    if (after != entry) {
      action.changes.push_back({answer.id(), std::move(entry), std::move(after)});
    }
  }
  if (action.changes.empty()) {
    throw InputError(Message("that changes nothing"));
  }
  return action;
}

std::vector<std::string> filesChosenIn(const Request& form) {
  std::vector<std::string> files;
  if (const auto first = form.field("file"); !first.empty()) {
    files.push_back(first);
    for (const auto& [name, path] : form.fields) {
      if (name.starts_with("with:") && path != first) {
        files.push_back(path);
      }
    }
  }
  return files;
}

}  // namespace grader::serve::marking
