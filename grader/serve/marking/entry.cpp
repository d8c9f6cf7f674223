#include "grader/serve/marking/entry.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "grader/base/system/digest.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/collect/adjustments_file.hpp"
#include "grader/serve/marking/yaml/edit.hpp"

namespace grader::serve::marking {
namespace {

constexpr std::size_t digitsOfShortDigest = 16;

Value commentValue(const Comment& comment) {
  Value value;
  value.set("file", textValue(comment.file));
  value.set("line", textValue(comment.line > 0 ? std::to_string(comment.line) : ""));
  value.set("text", textValue(comment.text));
  return value;
}

Value valueOf(const MarkEntry& entry) {
  const auto& mark = entry.mark;
  std::vector<Value> files;
  std::ranges::transform(entry.files, std::back_inserter(files), textValue);
  Value rubric{Value::Shape::Map};
  for (const auto& [item, points] : mark.rubric) {
    rubric.set(item, textValue(fmt::format("{}", points)));
  }
  std::vector<Value> comments;
  std::ranges::transform(mark.comments, std::back_inserter(comments), commentValue);

  Value value;
  value.set("file", files.size() == 1 ? files.front() : listValue(files));
  value.set("score", textValue(mark.score ? fmt::format("{}", *mark.score) : ""));
  value.set("change", textValue(mark.change ? fmt::format("{:+}", *mark.change) : ""));
  value.set("reason", textValue(mark.reason));
  value.set("rubric", rubric);
  value.set("comments", listValue(comments));
  value.set("work", textValue(mark.work));
  return value;
}

/// False if `now` has been changed again since.
template <typename Part>
bool takeBack(Part&& now, const auto& before, const auto& after) {
  if (before == after || now == before) {
    return true;
  }
  if (now != after) {
    return false;
  }
  std::forward<Part>(now) = before;
  return true;
}

bool takeBackRubric(Mark& now, const Mark& before, const Mark& after) {
  const auto given = [](const Mark& mark, const std::string& item) {
    return mark.rubric.contains(item) ? std::optional(mark.rubric.at(item)) : std::nullopt;
  };
  for (const auto* side : {&before, &after}) {
    for (const auto& member : side->rubric) {
      const auto& item = member.first;
      auto points = given(now, item);
      if (!takeBack(points, given(before, item), given(after, item))) {
        return false;
      }
      now.rubric.erase(item);
      if (points) {
        now.rubric[item] = *points;
      }
    }
  }
  return true;
}

void takeBackComments(std::vector<Comment>& now, const std::vector<Comment>& before,
                      const std::vector<Comment>& after) {
  if (takeBack(now, before, after)) {
    return;
  }
  const auto has = [](const auto& all, const Comment& one) {
    return std::ranges::count(all, one) > 0;
  };
  std::erase_if(now, [&](const Comment& one) { return has(after, one) && !has(before, one); });
  for (const auto& one : before) {
    if (!has(after, one) && !has(now, one)) {
      now.push_back(one);
    }
  }
}

}  // namespace

Answer answerIn(const Results& results, const AnswerId& id) {
  const auto student = std::ranges::find(results.students, id.student, &StudentResult::id);
  const auto problem = std::ranges::find(results.problems, id.problem, &ProblemSummary::id);
  if (student == results.students.end() || problem == results.problems.end()) {
    throw InputError(Message("'{}' was not graded here",
                             excerpt(student == results.students.end() ? id.student : id.problem)));
  }
  return {*student, *problem, student->problems.at(problem->id)};
}

MarkEntry entryAmong(const Entries& entries, const AnswerId& id) {
  return entries.contains(id) ? entries.at(id) : MarkEntry();
}

std::string runOf(const Grade& grade) {
  return Digest()
      .add(digestOfWork(grade))
      .add(grade.evidence.fingerprint)
      .add(fmt::format("{} {}", nameOf(grade.verdict), grade.automaticScore.value_or(-1)))
      .hex()
      .substr(0, digitsOfShortDigest);
}

std::string sightOf(const Grade& grade, const MarkEntry& entry) {
  return Digest()
      .add(runOf(grade))
      .add(inFlow(valueOf(entry)))
      .add(entry.leftAsIs)
      .hex()
      .substr(0, digitsOfShortDigest);
}

MarkEntry tidied(MarkEntry entry) {
  if (entry.mark.empty()) {
    entry.mark = {.reason = entry.files.empty() ? "" : entry.mark.reason};
  }
  return entry;
}

std::optional<MarkEntry> without(const EntryChange& change, MarkEntry now) {
  const auto& [id, before, after] = change;
  if (now == after) {
    return before;
  }
  const auto scoring = [](auto& entry) {
    return std::tie(entry.mark.score, entry.mark.change, entry.mark.reason);
  };
  takeBackComments(now.mark.comments, before.mark.comments, after.mark.comments);
  takeBack(now.leftAsIs, before.leftAsIs, after.leftAsIs);
  // The marks that were made later still need to say which work they are about.
  if (!before.mark.work.empty()) {
    takeBack(now.mark.work, before.mark.work, after.mark.work);
  }
  const bool isTakenBack = takeBack(now.files, before.files, after.files) &&
                           takeBack(scoring(now), scoring(before), scoring(after)) &&
                           takeBackRubric(now.mark, before.mark, after.mark);
  return isTakenBack ? std::optional(tidied(std::move(now))) : std::nullopt;
}

Entries entriesIn(std::string_view bytes, const std::string& fileName, const Results& results) {
  std::vector<Diagnostic> ofOtherProblems;
  Entries entries;
  for (const auto& [student, decisions] :
       parseAdjustments(bytes, fileName, markSchemes(results), &ofOtherProblems)) {
    for (const auto& [problem, decision] : decisions.byProblem) {
      MarkEntry entry{.mark = decision.mark};
      std::ranges::transform(decision.files, std::back_inserter(entry.files),
                             &Decision::File::path);
      entries[{student, problem}] = std::move(entry);
    }
  }
  return entries;
}

std::string withEntries(std::string bytes, const std::string& fileName,
                        const std::vector<EntryChange>& changes) {
  return editedYaml(std::move(bytes), fileName, [&](Value& wanted) {
    for (const auto& [id, before, after] : changes) {
      const auto was = valueOf(before);
      const auto now = valueOf(after);
      if (was != now) {
        auto student = wanted.member(id.student);
        student.set(id.problem, withChanges(student.member(id.problem), was, now));
        wanted.set(id.student, std::move(student));
      }
    }
  });
}

}  // namespace grader::serve::marking
