#include "grader/serve/hand_in/form.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "grader/base/text/printable.hpp"
#include "grader/base/text/spelling.hpp"
#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/collect/matching/candidate.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/serve/hand_in/limits.hpp"

namespace grader::serve::hand_in {
namespace {

[[noreturn]] void refuse(Message why) {
  throw Refusal(Status::BadRequest, std::move(why));
}

std::string oneLineOf(const std::string& typed) {
  const auto text = withPlainSpaces(decodeText(typed));
  const auto parts = words(text);
  return printable(joined({parts.begin(), parts.end()}, " "));
}

/// Old browsers send the whole path.
std::string safeFileName(const std::string& given) {
  auto name = printable(trimmed(fileNameOf(replaced(decodeText(given), "\\", "/"))));
  if (name.size() > maxFileNameBytes) {
    refuse(Message("A file's name may have at most {} bytes.", maxFileNameBytes));
  }
  // The grader passes over hidden files.
  return name.empty() || name.starts_with('.') ? "_" + name : name;
}

const Language& pastedLanguage(const Request& form, const std::string& text,
                               const std::vector<Language>& allowed) {
  const auto chosen = upperCased(trimmed(form.field("language")));
  for (const auto& language : allowed) {
    if (allowed.size() == 1 || upperCased(language.name) == chosen) {
      return language;
    }
  }
  if (!chosen.empty()) {
    refuse(unknownWord("language", excerpt(form.field("language"), 80), allowed, &Language::name));
  }
  const HandedFile pasted{"pasted.txt", text};
  const auto* likeliest = identify(pasted, allowed).language;
  if (likeliest == nullptr) {
    refuse(Message("Choose the language of the code that you pasted."));
  }
  return *likeliest;
}

/// What the teacher's code expects a solution's file to be called.
std::string expectedFileName(const Problem& problem, const Language& language) {
  const auto isSource = [&](const SourceFile& file) { return language.compiles(file.name); };
  if (std::ranges::count_if(problem.starter, isSource) == 1) {
    return std::string(fileNameOf(std::ranges::find_if(problem.starter, isSource)->name));
  }
  if (problem.kind->callsIntoSolution() && language.compiles(problem.referenceFile)) {
    return std::string(fileNameOf(problem.referenceFile));
  }
  return (problem.solutionName.empty() ? problem.id : problem.solutionName) +
         language.extensions.front();
}

std::string pastedFileName(const Request& form, const std::string& text, const Problem& problem,
                           const std::vector<Language>& all) {
  if (const auto* format = problem.kind->format()) {
    return problem.id + format->extensions.front();
  }
  auto typed = oneLineOf(form.field("filename"));
  if (std::ranges::any_of(all, [&](const Language& language) {
        return language.compiles(typed) || language.includes(typed);
      })) {
    return typed;
  }
  const auto allowed = languagesOf(problem, all);
  const auto& language = pastedLanguage(form, text, allowed);
  return typed.empty() ? expectedFileName(problem, language) : typed + language.extensions.front();
}

}  // namespace

const Problem* problemNamed(std::string_view name, const std::vector<Problem>& problems) {
  if (const auto byId = std::ranges::find(problems, name, &Problem::id); byId != problems.end()) {
    return &*byId;
  }
  const auto wanted = upperCased(trimmed(name));
  const auto found = std::ranges::find_if(problems, [&](const Problem& problem) {
    return (wanted.empty() && problems.size() == 1) ||
           std::ranges::any_of(problem.names(),
                               [&](const std::string& one) { return upperCased(one) == wanted; });
  });
  return found != problems.end() ? &*found : nullptr;
}

std::vector<Language> languagesOf(const Problem& problem, const std::vector<Language>& all) {
  std::vector<Language> allowed;
  std::ranges::copy_if(all, std::back_inserter(allowed), [&](const Language& language) {
    return problem.kind->format() == nullptr &&
           (problem.languages.empty() || std::ranges::count(problem.languages, language.name) > 0);
  });
  return allowed;
}

const Problem& problemIn(const Request& form, const std::vector<Problem>& problems) {
  const auto name =
      form.field("problem").empty() ? form.parameter("problem") : form.field("problem");
  const auto* problem = problemNamed(name, problems);
  if (problem == nullptr) {
    refuse(trimmed(name).empty()
               ? Message("Choose the problem.")
               : unknownWord("problem", excerpt(name, 80), problems, &Problem::id));
  }
  return *problem;
}

TypedName nameIn(const Request& form) {
  TypedName typed{oneLineOf(form.field("name")), oneLineOf(form.field("surname"))};
  for (const auto& part : {typed.name, typed.surname}) {
    if (part.empty()) {
      refuse(Message("Write your surname and your name."));
    }
    if (toCodePoints(part).size() > maxNameLength) {
      refuse(Message("A name may have at most {} characters.", maxNameLength));
    }
  }
  return typed;
}

std::string notesIn(const Request& form) {
  const auto notes = withUnixLineEnds(decodeText(form.field("notes")));
  if (toCodePoints(trimmed(notes)).size() > maxNotesLength) {
    refuse(Message("The difficulties may take at most {} characters.", maxNotesLength));
  }
  return documentText(trimmed(notes));
}

Options optionsIn(const Request& form, const Problem& problem) try {
  Options chosen;
  for (const auto& [name, usual] : problem.completeOptions({})) {
    if (const auto value = excerpt(trimmed(form.field(name)), 80);
        !value.empty() && value != usual) {
      chosen[name] = value;
    }
  }
  problem.completeOptions(chosen);
  return chosen;
} catch (const InputError& error) {
  refuse(error.diagnostic().message);
}

FileTree filesIn(const Request& form, const Problem& problem, const std::vector<Language>& all) {
  if (form.uploads.size() > maxFiles) {
    throw Refusal(Status::TooLarge, Message("At most {} files can be sent.", maxFiles));
  }
  FileTree files;
  const auto add = [&](const std::string& name, const std::string& bytes) {
    if (const auto [file, isNew] = files.emplace(safeFileName(name), bytes);
        !isNew && file->second != bytes) {
      refuse(Message("Two files are called {}. Send only one, or a zip of both.", file->first));
    }
  };
  for (const auto& upload : form.uploads) {
    add(upload.name, upload.bytes);
  }
  // A browser sends each line end as two bytes, which would count against a short solution.
  if (const auto text = replaced(form.field("source"), "\r\n", "\n"); !trimmed(text).empty()) {
    add(pastedFileName(form, text, problem, all), text);
  }
  if (std::ranges::all_of(files, [](const auto& file) { return file.second.empty(); })) {
    refuse(files.empty() ? Message("Paste your solution, or choose its file.")
                         : Message("The file is empty. Save it, and choose it again."));
  }
  return files;
}

}  // namespace grader::serve::hand_in
