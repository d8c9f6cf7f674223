#pragma once

#include <string>
#include <type_traits>

#include "grader/model/receipt_fields.hpp"
#include "grader/model/result.hpp"

// The one list of what is stored, for writing and for reading. `always` fields are written even
// when empty; the others are left out, and a reader takes their absence as empty.
namespace grader {

/// A structure that is const for writing, and not for reading.
template <typename Value, typename Of>
concept Stored = std::is_same_v<std::remove_const_t<Value>, Of>;

void fields(Stored<Message> auto& it, auto& io) {
  io.message("message", it);
}

void fields(Stored<Diagnostic> auto& it, auto& io) {
  io.message("message", it.message);
  io("file", it.place.file);
  io("line", it.place.line);
  io("column", it.place.column);
  io("source_line", it.place.sourceLine);
  io("log", it.log);
}

void fields(Stored<Suspect> auto& it, auto& io) {
  io.always("file", it.file);
  io.always("line", it.line);
  io.message("why", it.why);
  io("quotes_hidden_case", it.quotesHiddenCase);
}

void fields(Stored<Edit> auto& it, auto& io) {
  io.always("file", it.file);
  io.always("line", it.line);
  io.always("before", it.before);
  io.always("after", it.after);
}

void fields(Stored<Repair> auto& it, auto& io) {
  io.always("edits", it.edits);
}

void fields(Stored<Passage> auto& it, auto& io) {
  io.always("line", it.line);
  io.always("expected", it.expected);
  io.always("got", it.got);
}

void fields(Stored<FailedCase> auto& it, auto& io) {
  io.always("input", it.input);
  io.always("expected", it.expected);
  io.always("got", it.got);
  io("verdict", it.verdict);
  io("group", it.group);
  io("visible", it.visible);
  io("explanation", it.explanation);
  io("name", it.name);
  io("command", it.command);
  io("check", it.check);
  io("match", it.match);
  io("difference", it.difference);
  io("passage", it.passage);
  io("paste", it.paste);
}

void fields(Stored<BrokenRule> auto& it, auto& io) {
  io.always("rule", it.index);
  fields(it.breach, io);
  io("reason", it.reason);
  io("costs", it.costs);
}

void fields(Stored<Example> auto& it, auto& io) {
  io.always("input", it.input);
  io.always("expected", it.expected);
  io("name", it.name);
  io("command", it.command);
}

void fields(Stored<GroupCount> auto& it, auto& io) {
  io.always("name", it.name);
  io.always("passed", it.passed);
  io.always("total", it.total);
  io("not_run", it.notRun);
}

void fields(Stored<OwnTests> auto& it, auto& io) {
  io.always("methods", it.methods);
  io.always("noticed", it.noticed);
  io.always("versions", it.versions);
}

void fields(Stored<SourceText> auto& it, auto& io) {
  io.always("name", it.name);
  io.always("text", it.text);
  io("cut", it.cut);
}

void fields(Stored<RubricItem> auto& it, auto& io) {
  io.always("id", it.id);
  io.always("title", it.title);
  io.always("points", it.points);
}

void fields(Stored<Comment> auto& it, auto& io) {
  io("file", it.file);
  io("line", it.line);
  io.always("text", it.text);
}

void fields(Stored<Mark> auto& it, auto& io) {
  io.always("reason", it.reason);
  io("score", it.score);
  io("change", it.change);
  io("rubric", it.rubric);
  io("comments", it.comments);
  io("work", it.work);
}

void countFields(Stored<Evidence> auto& it, auto& io) {
  io.always("passed", it.passed);
  io.always("total", it.total);
  io("not_run", it.notRun);
}

void findingFields(Stored<Evidence> auto& it, auto& io) {
  io("error", it.error);
  io("counterexample", it.counterexample);
  io("examples", it.examples);
  io("suspect", it.suspect);
  io("repair", it.repair);
  io("hint", it.hint);
  io("fingerprint", it.fingerprint);
  io("warnings", it.warnings);
  io("own_tests", it.ownTests);
  io("broken_rules", it.brokenRules);
  io("language", it.language);
  io("bytes", it.bytes);
  io("rules", it.rules);
  io("steps", it.steps);
  io("groups", it.groups);
  io("failures", it.failures);
  io("failed_cases", it.failedCases);
  io("sources", it.sources);
}

/// As the cache keeps it.
void fields(Stored<Evidence> auto& it, auto& io) {
  io.always("stage", it.stage);
  io("spare_used", it.spareUsed);
  countFields(it, io);
  findingFields(it, io);
}

/// A grade is stored as one object with its evidence.
void fields(Stored<Grade> auto& it, auto& io) {
  io.always("verdict", it.verdict);
  io.always("score", it.score);
  countFields(it.evidence, io);
  io("adjustment", it.mark);
  io.automaticScore(it);
  findingFields(it.evidence, io);
  io.partScores(it);
}

void fields(Stored<GroupMember> auto& it, auto& io) {
  io.always("name", it.name);
  io("platform_id", it.platformId);
  personFields(it, io);
}

void fields(Stored<Receipt> auto& it, auto& io) {
  receiptFields(it, io);
}

void fields(Stored<StudentResult> auto& it, auto& io) {
  io.always("id", it.id);
  io.always("name", it.name);
  io.always("score", it.score);
  io("notes", it.notes);
  io("name_is_typed", it.nameIsTyped);
  io("has_namesake", it.hasNamesake);
  io("platform_id", it.platformId);
  io("last_save", it.lastSave);
  io("receipt", it.receipt);
  io("unmatched", it.unmatched);
  io("warnings", it.warnings);
  io.always("problems", it.problems);
}

void fields(Stored<GroupSummary> auto& it, auto& io) {
  io.always("name", it.name);
  io.always("visible", it.visible);
  io.always("points", it.points);
  io.always("cases", it.cases);
}

void fields(Stored<Mistake> auto& it, auto& io) {
  io("hint", it.hint);
  io("counterexample", it.counterexample);
  io("repair", it.repair);
  io.always("students", it.students);
}

void fields(Stored<HardCase> auto& it, auto& io) {
  io.always("index", it.index);
  io.always("input", it.input);
  io.always("expected", it.expected);
  io.always("group", it.group);
  io.always("failures", it.failures);
}

void fields(Stored<CaseToAdd> auto& it, auto& io) {
  io.always("input", it.input);
  io.always("expected", it.expected);
  io.always("yaml", it.yaml);
  io.always("students", it.students);
}

void fields(Stored<ProblemTexts> auto& it, auto& io) {
  io("statement", it.statement);
  io("translations", it.translations);
}

void fields(Stored<Presentation> auto& it, auto& io) {
  io("language", it.language);
  io("scale", it.scale);
  io("hide_counterexamples", it.hideCounterexamples);
  io("show_repairs", it.showRepairs);
}

void fields(Stored<ProblemSummary> auto& it, auto& io) {
  io.always("id", it.id);
  io.always("title", it.title);
  io.always("points", it.points);
  io("kind", it.kind);
  io("rank_by_bytes", it.rankByBytes);
  io("groups", it.groups);
  io("mistakes", it.mistakes);
  io("hardest_cases", it.hardestCases);
  io("step_limit", it.stepLimit);
  io("texts", it.texts);
  io("examples", it.examples);
  io("cases_to_add", it.casesToAdd);
  io("rubric", it.rubric);
}

void fields(Stored<Shard> auto& it, auto& io) {
  io.always("number", it.number);
  io.always("count", it.count);
  io.always("premises", it.sharedDigests);
}

/// All but the students, who are written one at a time.
void fields(Stored<Results> auto& it, auto& io) {
  io("shard", it.shard);
  io("scoring", it.scoring);
  io("presentation", it.presentation);
  io("sandbox", it.sandbox);
  io("warnings", it.warnings);
  io("unmatched", it.unmatched);
  io.always("problems", it.problems);
}

}  // namespace grader
