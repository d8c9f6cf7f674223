#include "grader/report/summary/findings.hpp"

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/report/summary/disclosure.hpp"

namespace grader {
namespace {

/// Empty if the record does not hold that line.
std::string lineOfSource(const Evidence& evidence, const std::string& file, std::size_t number) {
  const auto source = std::ranges::find(evidence.sources, file, &SourceText::name);
  if (source == evidence.sources.end()) {
    return "";
  }
  const auto all = lines(source->text);
  return number >= 1 && number <= all.size() ? std::string(all[number - 1]) : "";
}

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
bool isFitToLead(const Diagnostic& note) {
  return !note.message.pattern.ends_with("the last rule used");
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
  } else if (!findings.notes.empty() && isFitToLead(findings.notes.front())) {
    findings.lead = Diagnostic{findings.notes.front().message, findings.notes.front().place};
  } else if (findings.failure != nullptr) {
    findings.lead = Diagnostic{plainCause(findings.failure->verdict)};
  } else if (!grade.evidence.failures.empty() || grade.evidence.counterexample) {
    findings.lead = Diagnostic{plainCause(grade.verdict)};
  }
}

std::string editRemark(const Edit& edit, const Wording& say) {
  const auto quoted = [](std::string_view code) {
    constexpr std::size_t longest = 200;
    return "`" + replaced(excerpt(trimmed(code), longest), "\n", " ⏎ ") + "`";
  };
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
  if (const auto* repair = repairForStudent(grade, presentation)) {
    findings.repair = repairedLines(*repair, grade.evidence);
  }
  return findings;
}

std::string leadLine(const Findings& findings, const Wording& say) {
  if (!findings.lead) {
    return "";
  }
  const auto& place = findings.lead->place;
  return describe(say.translated({findings.lead->message, {place.file, place.line}}));
}

std::vector<Diagnostic> notesOn(const FailedCase& failure) {
  std::vector<Diagnostic> notes;
  for (const auto* note : {&failure.difference, &failure.explanation}) {
    if (note->has_value()) {
      notes.push_back(note->value());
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

std::vector<RepairedLine> repairedLines(const Repair& repair, const Evidence& evidence) {
  std::vector<RepairedLine> repaired;
  for (const auto& [file, line, before, after] : repair.edits) {
    const auto text = lineOfSource(evidence, file, line);
    const auto at = text.find(before);
    const auto change =
        at == std::string::npos
            ? Passage{line, after, before}
            : Passage{line, std::string(text).replace(at, before.size(), after), text};
    repaired.push_back({file, lineDiff(change)});
  }
  return repaired;
}

std::string suspectRemark(const Evidence& evidence, const Wording& say) {
  const auto& suspect = evidence.suspect;
  return suspect ? describe(say.translated({suspect->why, {suspect->file, suspect->line}})) : "";
}

std::string editsRemark(const Repair& repair, const Wording& say) {
  std::vector<std::string> remarks;
  for (const auto& edit : repair.edits) {
    remarks.push_back(editRemark(edit, say));
  }
  return joined(remarks, "; ");
}

std::string repairRemark(const Evidence& evidence, const Wording& say) {
  if (!evidence.repair) {
    return "";
  }
  std::vector<std::string> remarks;
  for (const auto& edit : evidence.repair->edits) {
    remarks.push_back(fmt::format("{}:{}: {}", edit.file, edit.line, editRemark(edit, say)));
  }
  return joined(remarks, "; ");
}

}  // namespace grader
