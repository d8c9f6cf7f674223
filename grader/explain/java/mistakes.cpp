#include "grader/explain/java/mistakes.hpp"

#include <re2/re2.h>

#include <string>
#include <utility>

#include "grader/base/text/printable.hpp"
#include "grader/explain/java/error_sentences.hpp"
#include "grader/explain/java/source_jobs.hpp"
#include "grader/kinds/kind.hpp"

namespace grader::explain_java {
namespace {

Mistake withCandidates(std::optional<Suspect> suspect, const Records& records) {
  Mistake mistake{std::move(suspect)};
  for (const auto& record : records) {
    if (record.word == "candidate") {
      mistake.candidates.push_back(candidateIn(record));
    }
  }
  return mistake;
}

/// `heading` is how the name should be declared, if that is known.
Mistake lookalikeOf(const Subject& subject, const std::vector<std::string>& names,
                    const std::string& heading = "") {
  const auto records = ask(subject, "lookalikes", names);
  if (records.empty()) {
    return {};
  }
  const auto& first = records.front();
  const auto found = excerpt(first.text(2), 200);
  const auto wanted = first.word == "misspelt" ? first.text(3) : heading;
  return withCandidates(
      Suspect{first.text(0), numberIn(first, 1),
              wanted.empty() ? Message("found `{}`, which does not fit the way that `{}` is called",
                                       found, first.text(3))
                             : Message("found `{}`, expected `{}`", found, wanted)},
      records);
}

Mistake errorQuotedIn(const Subject& subject, const std::string& log) {
  const auto records = ask(subject, "mistake", {log});
  if (records.empty()) {
    return {};
  }
  const auto& first = records.front();
  if (first.word == "wanted") {
    return lookalikeOf(subject, {first.text(0)});
  }
  return withCandidates(
      Suspect{first.text(0), numberIn(first, 1),
              sentenceFor({first.text(2), excerpt(first.text(3), 300), excerpt(first.text(4), 80),
                           excerpt(first.text(5), 80)})},
      records);
}

}  // namespace

Place placeOfFirstError(const Diagnostic& compileError) {
  static const RE2 error(R"((?m)^(.+?):(\d+): error: )");
  Place place;
  return RE2::PartialMatch(compileError.log, error, &place.file, &place.line) ? place : Place();
}

Mistake mistakeBehind(const Subject& subject, const Diagnostic& compileError) {
  // See ProgramBuild.java and StudentFiles.java.
  static const RE2 lacking("^no class (?:has a method|is) named ([^;]+)");
  static const RE2 nextName(R"((\S+)(?: or )?)");
  std::string list;
  if (!RE2::PartialMatch(compileError.log, lacking, &list)) {
    return errorQuotedIn(subject, compileError.log);
  }
  std::vector<std::string> names;
  re2::StringPiece rest(list);
  for (std::string name; RE2::Consume(&rest, nextName, &name);) {
    names.push_back(name);
  }
  return lookalikeOf(subject, names);
}

Mistake absenceBehind(const Subject& subject, const Failure& failure) {
  // The last name before the arguments, in `Bank.Account.pay(int)` or `class Account`.
  static const RE2 lookedFor(R"(([\pL\pN_$]+)(?:<[^(]*>)?(?:\(|$))");
  if (!failure.judgement.fault) {
    return {};
  }
  const auto& cause = failure.judgement.fault->cause;
  if (failure.judgement.verdict != Verdict::CompileError) {
    return lookalikeOf(subject, {"main"}, "public static void main(String[] args)");
  }
  const bool isFunction = !subject.problem().kind->definitions().empty();
  if (std::string name; (isFunction || cause.pattern.starts_with("looked for")) &&
                        RE2::PartialMatch(cause.values.at(0), lookedFor, &name)) {
    return lookalikeOf(subject, {name}, isFunction ? cause.values.at(0) : "");
  }
  return errorQuotedIn(subject, cause.text());
}

}  // namespace grader::explain_java
