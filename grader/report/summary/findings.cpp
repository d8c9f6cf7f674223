#include "grader/report/summary/findings.hpp"

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/model/source_lines.hpp"
#include "grader/report/summary/disclosure.hpp"

namespace grader {
namespace {

/// For a failure of which nothing more is known, or may be told.
Message plainCause(Verdict verdict) {
  switch (verdict) {
    case Verdict::RuntimeError:
      return Message("the program crashes");
    case Verdict::TimeLimit:
    case Verdict::StepLimit:
      return Message("it does not finish in time");
    case Verdict::MemoryLimit:
      return Message("it uses too much memory");
    case Verdict::OutputLimit:
      return Message("it prints too much");
    default:
      return Message("the answer is not the expected one");
  }
}

/// Some rule always runs last, so that is no sign that it is wrong.
Diagnostic withoutLastRule(Diagnostic note) {
  constexpr std::string_view clause = "; this was the last rule used";
  if (auto& pattern = note.message.pattern; pattern.ends_with(clause)) {
    pattern.resize(pattern.size() - clause.size());
    note.place = {};
  }
  return note;
}

void leadWithSuspect(Findings& findings, const Suspect& suspect, const Evidence& evidence) {
  findings.leadIsSuspect = true;
  if (const auto& error = findings.error;
      error && error->message == suspect.why && error->place.line == suspect.line) {
    findings.lead = std::exchange(findings.error, std::nullopt);
    return;
  }
  const auto text = lineOfSource(evidence, suspect.file, suspect.line);
  findings.lead =
      Diagnostic{suspect.why, {suspect.file, suspect.line, 0, std::string(trimmed(text))}};
}

void leadWithCause(Findings& findings, const Grade& grade) {
  if (findings.error) {
    findings.lead = std::exchange(findings.error, std::nullopt);
  } else if (!findings.notes.empty()) {
    findings.lead = Diagnostic{findings.notes.front().message, findings.notes.front().place};
  } else if (findings.failure != nullptr) {
    findings.lead = Diagnostic{plainCause(findings.failure->verdict)};
  } else if (!grade.evidence.failures.empty() || grade.evidence.counterexample) {
    findings.lead = Diagnostic{plainCause(grade.verdict)};
  }
}

/// With enough of its line to tell what it is about, cut at spaces.
Edit withSurroundings(Edit edit, const Evidence& evidence) {
  constexpr std::size_t reach = 30;
  const auto around = surroundingsOf(edit, evidence);
  auto head = around.head;
  head.erase(0, head.find_first_not_of(" \t"));
  std::string tail(trimmedEnd(around.tail));
  if (head.size() > reach) {
    head = "…" + head.substr(std::min(head.find(' ', head.size() - reach), head.size()));
  }
  if (tail.size() > reach) {
    const auto space = tail.rfind(' ', reach);
    tail = tail.substr(0, space == std::string::npos ? 0 : space + 1) + "…";
  }
  edit.before = head + edit.before + tail;
  edit.after = head + edit.after + tail;
  return edit;
}

/// The line that the edit puts above or below its own, if it does no more than that.
std::string addedLine(const Edit& whole) {
  const auto now = lines(whole.after);
  if (now.size() != 2 || (now[0] != whole.before && now[1] != whole.before)) {
    return "";
  }
  return std::string(now[0] == whole.before ? now[1] : now[0]);
}

std::string editRemark(const Edit& bare, const Evidence& evidence, const Wording& say) {
  const auto quoted = [](std::string_view code) {
    constexpr std::size_t longest = 200;
    return "`" + replaced(excerpt(trimmed(code), longest), "\n", " ⏎ ") + "`";
  };
  if (const auto added = addedLine(onWholeLine(bare, evidence)); !trimmed(added).empty()) {
    return say("add {}", quoted(added));
  }
  const auto edit = withSurroundings(bare, evidence);
  const auto before = quoted(edit.before);
  const auto after = quoted(edit.after);
  if (before == after) {
    return say("change the indentation or spacing");
  }
  if (trimmed(edit.after).empty()) {
    return say("remove {}", before);
  }
  return trimmed(edit.before).empty() ? say("add {}", after) : before + " → " + after;
}

std::string onOneLine(const Diagnostic& diagnostic, const Wording& say) {
  return say.described({diagnostic.message, {diagnostic.place.file, diagnostic.place.line}});
}

}  // namespace

Findings findingsOf(const Grade& grade, const Presentation& presentation) {
  Findings findings{.error = errorForStudent(grade, Wording(presentation.language)),
                    .failure = failureForStudent(grade, presentation)};
  if (findings.failure != nullptr) {
    findings.notes = notesOn(*findings.failure);
  }
  if (const auto suspect = suspectForStudent(grade, presentation)) {
    leadWithSuspect(findings, *suspect, grade.evidence);
  } else {
    leadWithCause(findings, grade);
  }
  // A note with a log stays, since the lead has none.
  std::erase_if(findings.notes, [&](const Diagnostic& note) {
    return findings.lead && note.message == findings.lead->message && note.log.empty();
  });
  if (const auto& repair = grade.evidence.repair) {
    for (const auto& edit : repair->edits) {
      findings.repairPlaces.push_back({edit.file, edit.line});
    }
  }
  if (const auto* repair = repairForStudent(grade, presentation)) {
    findings.repair = repairedLines(*repair, grade.evidence);
  }
  return findings;
}

std::string leadLine(const Findings& findings, const Wording& say) {
  return findings.lead ? onOneLine(*findings.lead, say) : "";
}

std::string repairPlacesRemark(const Findings& findings, const Wording& say) {
  const bool isTold = findings.lead && contains(findings.lead->message.pattern, "every case pass");
  if (findings.repairPlaces.empty() || !findings.repair.empty() || isTold) {
    return "";
  }
  std::vector<std::string> places;
  places.reserve(findings.repairPlaces.size());
  for (const auto& place : findings.repairPlaces) {
    places.push_back(fmt::format("{}:{}", printable(place.file), place.line));
  }
  return say("A small change at {} makes every case pass.", joined(places));
}

std::vector<Diagnostic> notesOn(const FailedCase& failure) {
  std::vector<Diagnostic> notes;
  for (const auto* note : {&failure.difference, &failure.explanation}) {
    if (note->has_value()) {
      notes.push_back(withoutLastRule(note->value()));
    }
  }
  return notes;
}

std::vector<DiffLine> diffOf(const FailedCase& failure) {
  if (!failure.passage) {
    return {};
  }
  const auto& [line, expected, got] = *failure.passage;
  const auto isJust = [](std::string_view whole, std::string_view part) {
    return lines(whole).size() <= 1 && withoutLastLineEnds(whole) == withoutLastLineEnds(part);
  };
  return line == 1 && isJust(failure.expected, expected) && isJust(failure.got, got)
             ? std::vector<DiffLine>()
             : lineDiff(*failure.passage);
}

std::string pasteOf(const FailedCase& failure) {
  return trimmed(failure.paste) == trimmed(failure.input) ? "" : failure.paste;
}

std::vector<RepairedLine> repairedLines(const Repair& repair, const Evidence& evidence) {
  std::vector<RepairedLine> repaired;
  for (const auto& edit : repair.edits) {
    const auto [file, line, before, after] = onWholeLine(edit, evidence);
    repaired.push_back({file, lineDiff({line, after, before})});
  }
  return repaired;
}

std::optional<Diagnostic> causeForTeacher(const Grade& grade) {
  if (grade.verdict == Verdict::NotGraded || grade.verdict == Verdict::Missing) {
    return std::nullopt;
  }
  auto cause = findingsOf(grade, {}).lead;
  if (!cause && !grade.evidence.brokenRules.empty()) {
    cause = grade.evidence.brokenRules.front().breach;
  }
  return cause;
}

std::string causeRemark(const Grade& grade, const Wording& say) {
  const auto cause = causeForTeacher(grade);
  return cause ? onOneLine(*cause, say) : "";
}

std::string editsRemark(const Evidence& evidence, const Wording& say) {
  if (!evidence.repair) {
    return "";
  }
  std::vector<std::string> remarks;
  for (const auto& edit : evidence.repair->edits) {
    remarks.push_back(editRemark(edit, evidence, say));
  }
  return joined(remarks, "; ");
}

std::string repairRemark(const Evidence& evidence, const Wording& say) {
  if (!evidence.repair) {
    return "";
  }
  std::vector<std::string> remarks;
  for (const auto& edit : evidence.repair->edits) {
    remarks.push_back(
        fmt::format("{}:{}: {}", edit.file, edit.line, editRemark(edit, evidence, say)));
  }
  return joined(remarks, "; ");
}

}  // namespace grader
