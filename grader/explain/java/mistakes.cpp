#include "grader/explain/java/mistakes.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/explain/java/changed_run.hpp"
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

Suspect suspectAt(const TrialRecord& record, const std::string& heading) {
  const auto found = excerpt(record.text(2), 200);
  const auto wanted = record.word == "misfit" ? heading : record.text(3);
  return {record.text(0), numberIn(record, 1),
          wanted.empty() ? Message("found `{}`, which does not fit the way that `{}` is called",
                                   found, record.text(3))
                         : Message("found `{}`, expected `{}`", found, wanted)};
}

/// `heading` is how the name should be declared, if that is known.
Mistake lookalikeIn(Records records, const std::string& heading) {
  const auto first = std::ranges::find_if(records, [](const TrialRecord& record) {
    return record.word == "misfit" || record.word == "misspelt";
  });
  if (first == records.end()) {
    return {};
  }
  records.erase(std::ranges::find(first, records.end(), "spare", &TrialRecord::word),
                records.end());
  records.erase(records.begin(), first);
  return withCandidates(suspectAt(records.front(), heading), records);
}

Mistake lookalikeOf(const Subject& subject, const std::vector<std::string>& names,
                    const std::string& heading = "") {
  return lookalikeIn(ask(subject, "lookalikes", names), heading);
}

/// A method of quite another name may be a helper, so it must first be seen to do the job.
Mistake standInFor(const Subject& subject, const Failure& failure, const Records& records,
                   std::string_view call) {
  constexpr std::size_t mostTried = 2;
  const std::size_t parameters = contains(call, "()") ? 0 : std::ranges::count(call, ',') + 1;
  std::size_t tried = 0;
  for (std::size_t i = 0; i + 1 < records.size() && tried < mostTried; ++i) {
    if (records[i].word != "spare" || numberIn(records[i], 4) != parameters ||
        records[i + 1].word != "candidate") {
      continue;
    }
    ++tried;
    if (auto change = candidateIn(records[i + 1]);
        passesSampleWith(subject, change, failure.test)) {
      return {suspectAt(records[i], ""), {std::move(change)}};
    }
  }
  return {};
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
  // After javac's own words for a method that is private, not static or of other types.
  static const RE2 misfit(R"(; found [^(]*?([\pL\pN_$]+)\()");
  if (!failure.judgement.fault) {
    return {};
  }
  const auto& cause = failure.judgement.fault->cause;
  if (failure.judgement.verdict != Verdict::CompileError) {
    return lookalikeOf(subject, {"main"}, "public static void main(String[] args)");
  }
  const bool isFunction = !subject.problem().kind->definitions().empty();
  std::string name;
  if ((isFunction || cause.pattern.starts_with("looked for")) &&
      RE2::PartialMatch(cause.values.at(0), lookedFor, &name)) {
    const auto& call = cause.values.at(0);
    const auto records = ask(subject, "lookalikes", {name});
    auto near = lookalikeIn(records, isFunction ? call : "");
    return near.suspect || !contains(call, "(") ? std::move(near)
                                                : standInFor(subject, failure, records, call);
  }
  return RE2::PartialMatch(cause.text(), misfit, &name) ? lookalikeOf(subject, {name})
                                                        : errorQuotedIn(subject, cause.text());
}

bool isAbsence(const Judgement& judgement) {
  return judgement.verdict == Verdict::CompileError ||
         (judgement.fault && judgement.fault->log.starts_with("Error: Main method"));
}

}  // namespace grader::explain_java
