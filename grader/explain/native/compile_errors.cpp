#include "grader/explain/native/compile_errors.hpp"

#include <algorithm>

#include "grader/explain/native/definitions.hpp"
#include "grader/explain/native/error_words.hpp"
#include "grader/explain/native/signs.hpp"
#include "grader/languages/native/plan.hpp"
#include "grader/languages/native/trials/blame.hpp"

namespace grader::native {
namespace {

/// The last line before this one that is not blank, a comment or a directive; 0 if there is none.
std::size_t codeLineBefore(const Subject& subject, const Place& place) {
  bool isInComment = false;
  for (auto number = place.line - 1; number > 0; --number) {
    const auto line = trimmed(subject.line(place.file, number));
    isInComment = isInComment || line.ends_with("*/");
    if (isInComment && !contains(line, "/*")) {
      continue;
    }
    isInComment = false;
    if (!line.empty() && !line.starts_with("//") && !line.starts_with("/*") &&
        !line.starts_with('#')) {
      return number;
    }
  }
  return 0;
}

/// GCC often notices a missing `;` only at the first word of the next statement.
std::optional<Suspect> missingSemicolon(const Subject& subject, const Remark& error) {
  const auto wanted = error.text.substr(0, error.text.find(" before "));
  if (!wanted.starts_with("expected ") ||
      !(contains(wanted, "';'") || wanted == "expected initializer")) {
    return std::nullopt;
  }
  const auto& place = error.place;
  const auto line = subject.line(place.file, place.line);
  const auto offset = Plan{.files = subject.solution.files}.offsetAt(place);
  const auto rest = trimmed(line.substr(offset));
  if (trimmed(line.substr(0, offset)).empty() && !rest.starts_with('{')) {
    const auto before = codeLineBefore(subject, place);
    const auto code = trimmed(subject.line(place.file, before));
    if (!code.empty() && !code.ends_with(';') && !code.ends_with('{')) {
      return Suspect{place.file, before, Message("a `;` is missing at the end of this line")};
    }
  }
  if (rest.size() <= 1 && rest != ")" && rest != "{") {
    return Suspect{place.file, place.line, Message("a `;` is missing at the end of this line")};
  }
  return std::nullopt;
}

/// The text of a note that has these words, and is about the same name as the error.
std::string noteOn(const Remark& error, const CompilerLog& log, std::string_view words) {
  const auto found = std::ranges::find_if(log.notes, [&](const Remark& note) {
    return contains(note.text, words) && contains(note.text, error.name() + "'");
  });
  return found != log.notes.end() ? found->text : "";
}

Suspect ownError(const Subject& subject, const Remark& error, const CompilerLog& log) {
  if (auto semicolon = missingSemicolon(subject, error)) {
    return *semicolon;
  }
  const auto& [file, line, column, source] = error.place;
  const auto include = quotedAfter(noteOn(error, log, "is defined in header"), "did you forget to");
  if (!include.empty() && error.isAboutUnknownName()) {
    return {file, line, Message("`{}` needs `{}` at the top of the file", error.quoted(), include)};
  }
  for (const auto& warning : log.warnings) {
    if (warning.text.ends_with("[-Wvexing-parse]") && warning.place.file == file &&
        contains(error.text, "of non-class type") && error.text.ends_with("()'")) {
      return {file, warning.place.line,
              Message("with empty `()`, this declares a function and no object: leave them out")};
    }
  }
  if (error.text.starts_with("conflicting types")) {
    if (!noteOn(error, log, "previous implicit declaration").empty()) {
      return {file, line,
              Message("`{}` is called before it is declared: move it up, or declare it at the top",
                      error.name())};
    }
    if (const auto wanted = quotedAfter(noteOn(error, log, "previous declaration"), "with type");
        !wanted.empty()) {
      return {file, line,
              Message("`{}` has the type `{}` here, but was declared as `{}`", error.name(),
                      quotedAfter(error.text, "; have"), wanted)};
    }
  }
  return {file, line, errorInPlainWords(error)};
}

/// The error lies in the teacher's code or in a library's, because of something in the student's.
std::optional<Suspect> foreignError(const Subject& subject, const Remark& error,
                                    const Diagnostic& compileError) {
  if (!error.place.file.starts_with('/')) {
    if (auto closed = whyClosed(subject, error.text, CompilerLog(compileError.log))) {
      return closed;
    }
    if (auto meant = meantToBe(subject, functionMissedBy(error.text))) {
      return meant;
    }
  }
  const auto blames = blamesIn(compileError.log);
  for (const auto& place : blames.empty() ? std::vector<Place>() : blames.front().trail) {
    if (subject.file(place.file) != nullptr) {
      return Suspect{place.file, place.line, errorInPlainWords(error)};
    }
  }
  return std::nullopt;
}

std::optional<Suspect> linkerError(const Subject& subject, const CompilerLog& log) {
  for (const auto& warning : log.warnings) {
    const auto name = quotedAfter(warning.text, "implicit declaration of function");
    if (log.undefined.contains(name) && subject.file(warning.place.file) != nullptr) {
      return Suspect{warning.place.file, warning.place.line,
                     unknownName(name, quotedAfter(warning.text, "did you mean"))};
    }
  }
  if (!log.undefined.empty()) {
    return whyUndefined(subject, *log.undefined.begin());
  }
  const auto twice = plainName(quotedAfter(log.shown, "multiple definition of"));
  return twice.empty() || twice == "main" ? std::nullopt : whyDefinedTwice(subject, twice);
}

/// Warnings can crowd the first error out of what is kept of the log.
Diagnostic withoutWarnings(const Subject& subject, const Diagnostic& compileError) {
  auto problem = subject.problem();
  problem.buildFlags[subject.solution.language->name].emplace_back("-w");
  try {
    subject.runners(problem, subject.solution);
  } catch (const CompileError& error) {
    return error.diagnostic();
  }
  return compileError;
}

}  // namespace

std::optional<Suspect> firstErrorOf(const Subject& subject, const Diagnostic& compileError) {
  auto said = compileError;
  CompilerLog log(said.log);
  if (log.undefined.empty() && log.errors.empty() && !log.warnings.empty()) {
    said = withoutWarnings(subject, compileError);
    log = CompilerLog(said.log);
  }
  if (log.errors.empty() || log.errors.front().place.line == 0) {
    return linkerError(subject, log);
  }
  const auto& error = log.errors.front();
  return subject.file(error.place.file) != nullptr ? ownError(subject, error, log)
                                                   : foreignError(subject, error, said);
}

}  // namespace grader::native
