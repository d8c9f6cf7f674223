#include "grader/languages/rules/breaches.hpp"

#include <algorithm>
#include <optional>
#include <tuple>

#include "grader/base/text/strings.hpp"
#include "grader/base/text/unicode.hpp"
#include "grader/languages/rules/breach_wording.hpp"
#include "grader/languages/rules/call_graph.hpp"
#include "grader/languages/rules/code_reader.hpp"
#include "grader/languages/sources.hpp"

namespace grader {
namespace rules {
namespace {

using Certainty = CodeOutline::Certainty;
using Site = CodeOutline::Site;

/// What a rule is about, one at a time. A construct without names has one empty name.
std::vector<std::string> subjectsOf(const Rule& rule) {
  return rule.names.empty() ? std::vector<std::string>{""} : rule.names;
}

bool answersTo(const CodeOutline::Use& use, const std::string& name) {
  return name.empty() || std::ranges::any_of(use.names, [&](const std::string& full) {
           return use.construct == Construct::Calls ? endsInName(full, name) : full == name;
         });
}

/// Holds one solution to rules.
class Inspector {
 public:
  Inspector(CodeOutline outline, CodeFiles files)
      : outline_(std::move(outline)), files_(std::move(files.all)), ownFiles_(files.ownCount) {}

  std::optional<Diagnostic> breachOf(const Rule& rule) const {
    if (!rule.isRequired) {
      return firstForbidden(rule);
    }
    if (rule.functions.empty()) {
      return unmet(rule, entriesOf(rule), files_.front().name);
    }
    for (const auto& name : rule.functions) {
      const auto functions = functionsNamed(outline_, name);
      if (functions.empty()) {
        refuseIfUnread(everything(), {name.substr(name.rfind('.') + 1)});
        return Diagnostic{Message("there must be a function {}", name), placeOf(0, 1)};
      }
      if (auto breach = unmet(rule, functions, name)) {
        return breach;
      }
    }
    return std::nullopt;
  }

 private:
  struct Finding {
    Site site;
    std::string name;
  };

  bool isOwn(std::size_t function) const {
    return outline_.functions.at(function).file < ownFiles_;
  }

  Place placeOf(std::size_t file, std::size_t line) const {
    const auto text = lines(files_.at(file).bytes);
    return {.file = files_.at(file).name,
            .line = line,
            .sourceLine = std::string(line >= 1 && line <= text.size() ? text[line - 1] : "")};
  }

  FunctionSet everything() const {
    FunctionSet all;
    for (std::size_t i = 0; i < outline_.functions.size(); ++i) {
      all.insert(i);
    }
    return all;
  }

  FunctionSet allNamed(const std::vector<std::string>& names) const {
    FunctionSet all;
    for (const auto& name : names) {
      all.merge(functionsNamed(outline_, name));
    }
    return all;
  }

  FunctionSet entriesOf(const Rule& rule) const {
    if (rule.construct == Construct::Imports || rule.construct == Construct::Globals) {
      return everything();
    }
    auto entries = allNamed(rule.entries);
    if (entries.empty()) {
      entries = everything();
      std::erase_if(entries, [&](std::size_t i) { return outline_.functions[i].isPrivate; });
    }
    return entries;
  }

  /// Where the student's code within `scope` has what the rule is about.
  std::vector<Finding> find(const Rule& rule, const std::string& name,
                            const FunctionSet& scope) const {
    const auto least = rule.isRequired ? Certainty::Possible : Certainty::Sure;
    std::vector<Finding> found;
    const auto note = [&](const Site& site, const std::string& what) {
      if (site.file < ownFiles_ && scope.contains(site.function) &&
          !(rule.isRequired && site.isDead)) {
        found.push_back({site, what});
      }
    };
    for (const auto& use : outline_.uses) {
      if (use.construct == rule.construct && use.certainty >= least && answersTo(use, name)) {
        note(use.site, name.empty() && !use.names.empty() ? use.names.front() : name);
      }
    }
    if (rule.construct == Construct::Recursion) {
      for (const auto& site : Calls(outline_, least, !rule.isRequired).recursionIn(scope)) {
        note(site, name);
      }
    }
    for (const auto& call : outline_.calls) {
      if (rule.construct == Construct::Calls && call.certainty >= least &&
          (rule.isRequired || !isOwn(call.callee)) &&
          endsInName(outline_.functions.at(call.callee).name, name)) {
        note(call.site, name);
      }
    }
    return found;
  }

  std::optional<Diagnostic> firstForbidden(const Rule& rule) const {
    const auto scope =
        rule.functions.empty()
            ? everything()
            : Calls(outline_, Certainty::Sure, true)
                  .reachedFrom(withInnerFunctions(outline_, allNamed(rule.functions)));
    std::vector<Finding> found;
    for (const auto& name : subjectsOf(rule)) {
      std::ranges::move(find(rule, name, scope), std::back_inserter(found));
    }
    if (found.empty()) {
      refuseIfUnread(scope, signsOf(rule, scope));
      return std::nullopt;
    }
    const auto first = std::ranges::min(found, {}, [](const Finding& finding) {
      return std::tuple(finding.site.file, finding.site.line);
    });
    return Diagnostic{banWording(rule.construct, first.name),
                      placeOf(first.site.file, first.site.line)};
  }

  std::optional<Diagnostic> unmet(const Rule& rule, const FunctionSet& entries,
                                  const std::string& where) const {
    const auto scope = Calls(outline_, Certainty::Indirect, false).reachedFrom(entries);
    for (const auto& name : subjectsOf(rule)) {
      if (find(rule, name, scope).empty()) {
        refuseIfUnread(scope, signsOf(rule, everything()));
        return Diagnostic{demandWording(rule.construct, where, name), placeOfFirst(entries)};
      }
    }
    return std::nullopt;
  }

  Place placeOfFirst(const FunctionSet& functions) const {
    for (const auto index : functions) {
      if (const auto& function = outline_.functions[index];
          isOwn(index) && function.name != topLevel) {
        return placeOf(function.file, function.line);
      }
    }
    return placeOf(0, 1);
  }

  /// The words that could change the outcome of a rule, if the parser passed over them.
  std::vector<std::string> signsOf(const Rule& rule, const FunctionSet& scope) const {
    auto signs = rule.construct == Construct::Calls ? rule.names : std::vector<std::string>();
    if (rule.construct == Construct::Loops) {
      signs = {"for", "while"};
    } else if (rule.construct == Construct::Goto) {
      signs = {"goto"};
    }
    if (rule.construct == Construct::Recursion ||
        (rule.isRequired && rule.construct != Construct::Imports)) {
      for (const auto function : scope) {
        signs.push_back(outline_.functions[function].name);
      }
    }
    return signs;
  }

  void refuseIfUnread(const FunctionSet& scope, const std::vector<std::string>& signs) const {
    for (const auto& unread : outline_.unread) {
      if (unread.site.file < ownFiles_ && scope.contains(unread.site.function) &&
          std::ranges::any_of(signs, [&](auto& sign) { return endsInName(sign, unread.word); })) {
        throw DiagnosticError(
            Message("this line could not be read to check the rules; check them and set the score"),
            placeOf(unread.site.file, unread.site.line));
      }
    }
  }

  CodeOutline outline_;
  std::vector<SourceFile> files_;
  std::size_t ownFiles_;  ///< They come first.
};

}  // namespace
}  // namespace rules

std::vector<BrokenRule> findBreaches(const Problem& problem, const Solution& solution,
                                     Toolchain& toolchain) {
  if (problem.rules.empty()) {
    return {};
  }
  const auto& language = *solution.language;
  if (language.codeReader == nullptr) {
    throw DiagnosticError(Message("rules cannot be checked in {}", language.name));
  }
  auto files = solution.files;
  files.insert(files.end(), solution.spare.begin(), solution.spare.end());
  std::erase_if(files, [&](const SourceFile& file) {
    return std::ranges::count(problem.provided, file.name, &SourceFile::name) > 0;
  });
  if (files.empty()) {
    return {};  // Nothing of the student's is in the build.
  }
  files = decodedSources(std::move(files), language);
  const auto ownFiles = files.size();
  std::ranges::move(providedSources(problem, language), std::back_inserter(files));
  for (auto& file : files) {
    file.bytes = withPlainSpaces(file.bytes);
  }

  CodeFiles code{std::move(files), ownFiles};
  auto outline = language.codeReader->read(problem, language, code, toolchain);
  const rules::Inspector inspector(std::move(outline), std::move(code));
  std::vector<BrokenRule> broken;
  for (std::size_t index = 0; index < problem.rules.size(); ++index) {
    if (auto breach = inspector.breachOf(problem.rules[index])) {
      broken.push_back(
          {index, std::move(*breach), problem.rules[index].reason, problem.rules[index].costs});
    }
  }
  return broken;
}

}  // namespace grader
