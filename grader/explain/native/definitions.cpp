#include "grader/explain/native/definitions.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "grader/base/text/edit_distance.hpp"
#include "grader/base/text/pattern.hpp"
#include "grader/base/text/printable.hpp"
#include "grader/explain/native/signs.hpp"
#include "grader/kinds/kind.hpp"
#include "grader/languages/native/builder.hpp"
#include "grader/languages/native/inspection.hpp"
#include "grader/languages/native/native.hpp"

namespace grader::native {
namespace {

/// The student's functions, as GCC sees them.
class Definitions {
 public:
  using Function = CallGraph::Function;

  /// GCC leaves out the methods that are defined in a class and never called, unless it is to keep
  /// the library's too, which is slow.
  Definitions(const Subject& subject, bool withMethods) : subject_(subject) {
    const auto& language = *subject.solution.language;
    const auto& dialect = dynamic_cast<const NativeSupport&>(*language.support).dialect();
    Builder builder(subject.problem(), subject.solution, language, dialect, subject.toolchain);
    plan_ = builder.firstPlan();
    auto units = plan_.units;
    std::erase_if(units, [](const std::string& unit) { return !isStudents(unit); });
    if (units.empty()) {
      units.push_back(subject.solution.files.front().name);
    }
    for (const auto& unit : units) {
      graph_.add(builder.callGraphOf(plan_, unit, {withMethods ? "-fkeep-inline-functions" : "-O0"})
                     .collected);
    }
  }

  const Function* find(const std::string& name, bool isDefined) const {
    const auto& all = graph_.functions();
    const auto found = std::ranges::find_if(all, [&](const Function& function) {
      return function.name == name && function.isDefined == isDefined && isOwn(function);
    });
    return found != all.end() ? &*found : nullptr;
  }

  const Function* closestTo(const std::string& name) const {
    const Function* closest = nullptr;
    auto least = std::max<std::size_t>(name.size() > 3 ? 2 : 1, name.size() / 3) + 1;
    for (const auto& function : graph_.functions()) {
      const auto distance = editDistance(asciiLowerCased(function.name), asciiLowerCased(name));
      if (distance < least && function.isDefined && isOwn(function) && !isAskedFor(function.name)) {
        closest = &function;
        least = distance;
      }
    }
    return closest;
  }

  /// Empty unless the teacher's `code` names exactly one of them.
  std::string onlyOneCalledBy(const std::string& code) const {
    std::set<std::string> called;
    for (const auto& function : graph_.functions()) {
      if (function.isDefined && isOwn(function) && callOf(function.name).isIn(code)) {
        called.insert(function.name);
      }
    }
    return called.size() == 1 ? *called.begin() : "";
  }

  std::string headOf(const Function& function) const {
    return excerpt(graph_.declarationOf(function.name, plan_), 300);
  }

 private:
  static Pattern callOf(const std::string& name) {
    return Pattern("\\b" + Pattern::literal(name) + "\\s*\\(");
  }

  bool isOwn(const Function& function) const {
    return subject_.file(function.place.file) != nullptr;
  }

  /// `min` is no misspelling of `max` if the problem wants both.
  bool isAskedFor(const std::string& name) const {
    const auto& problem = subject_.problem();
    const auto call = callOf(name);
    const auto mentions = [&](const std::string& text) { return call.isIn(text); };
    return name == "main" || std::ranges::count(problem.kind->definitions(), name) > 0 ||
           std::ranges::any_of(problem.provided, mentions, &SourceFile::bytes) ||
           std::ranges::any_of(problem.tests, mentions, &SourceFile::bytes) ||
           std::ranges::any_of(subject_.suite.groups(), [&](const Group& group) {
             return std::ranges::any_of(group.cases, mentions, &Case::input);
           });
  }

  const Subject& subject_;
  Plan plan_;
  CallGraph graph_;
};

std::optional<Suspect> meantAmong(const Definitions& definitions, const std::string& name,
                                  const std::string& signature) {
  if (const auto* same = definitions.find(name, true)) {
    const auto head = definitions.headOf(*same);
    return Suspect{
        same->place.file, same->place.line,
        signature.empty()
            ? Message("found `{}`, which does not fit the way that `{}` is called", head, name)
            : Message("found `{}`, expected `{}`", head, signature)};
  }
  if (const auto* close = definitions.closestTo(name)) {
    return Suspect{close->place.file, close->place.line,
                   Message("found `{}`, expected `{}`", close->name, name)};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Suspect> meantToBe(const Subject& subject, const std::string& name,
                                 const std::string& signature) {
  if (name.empty()) {
    return std::nullopt;
  }
  auto meant = meantAmong(Definitions(subject, false), name, signature);
  const bool mayBeMethod = signature.empty() && subject.solution.language->name == "C++";
  return meant || !mayBeMethod ? meant : meantAmong(Definitions(subject, true), name, signature);
}

std::optional<Suspect> whyUndefined(const Subject& subject, const std::string& symbol) {
  const Definitions definitions(subject, false);
  const auto name = plainName(symbol);
  const auto scoped = symbol.substr(0, symbol.find_first_of("(["));
  if (const auto* plain = definitions.find(name, true);
      plain != nullptr && scoped != name && !contains(plain->symbol, "_ZN")) {
    return Suspect{plain->place.file, plain->place.line,
                   Message("found `{}`, expected `{}`", name, excerpt(scoped, 80))};
  }
  if (auto meant = meantAmong(definitions, name, "")) {
    return meant;
  }
  if (name == "main") {
    const auto& file = subject.solution.files.front();
    return Suspect{file.name, lines(trimmedEnd(file.bytes)).size(),
                   Message("the file ends with no function `main`, where a program starts")};
  }
  if (const auto* declared = definitions.find(name, false)) {
    return Suspect{declared->place.file, declared->place.line,
                   Message("`{}` is used, but it is never defined", name)};
  }
  return std::nullopt;
}

std::optional<Suspect> whyDefinedTwice(const Subject& subject, const std::string& name) {
  const Definitions definitions(subject, false);
  const auto* found = definitions.find(name, true);
  if (found == nullptr || subject.solution.language->compiles(found->place.file)) {
    return std::nullopt;
  }
  return Suspect{
      found->place.file, found->place.line,
      Message(
          "`{}` is defined in a header that several files include: move its body to one of them",
          name)};
}

std::optional<Suspect> whyClosed(const Subject& subject, const std::string& error,
                                 const CompilerLog& log, const std::string& code) {
  const bool isPrivate = contains(error, "is private within this context");
  if (!isPrivate && !contains(error, "as 'this' argument discards qualifiers")) {
    return std::nullopt;
  }
  const auto at = [&](const Place& place) {
    return Suspect{
        place.file, place.line,
        isPrivate
            ? Message("this is private, but it is used from outside its class: declare it under "
                      "`public:`")
            : Message(
                  "this method is called on a `const` object, so it needs `const` after its `)`")};
  };
  for (const auto& note : log.notes) {
    if (subject.file(note.place.file) != nullptr &&
        contains(note.text, isPrivate ? "declared private here" : "in call to")) {
      return at(note.place);
    }
  }
  const Definitions definitions(subject, true);
  const auto* method = definitions.find(
      isPrivate ? Remark{.text = error}.name() : definitions.onlyOneCalledBy(code), true);
  return method != nullptr ? std::optional(at(method->place)) : std::nullopt;
}

std::string functionMissedBy(const std::string& error) {
  constexpr std::array leads{
      "has no member named",   "undefined reference to", "declaration of function",
      "arguments to function", "function for call to",   "argument 1 of",
      "argument 2 of"};
  for (const auto* lead : leads) {
    if (const auto quoted = quotedAfter(error, lead); !quoted.empty()) {
      return plainName(quoted);
    }
  }
  const Remark remark{.text = error};
  return remark.isAboutUnknownName() ? remark.name() : "";
}

std::optional<Suspect> whyAbsent(const Subject& subject, const Case& test, const Fault& fault) {
  const auto& values = fault.cause.values;
  if (fault.cause.pattern.starts_with("expected {}") && !values.empty()) {
    return meantToBe(subject, parseSignature(values.front()).name, values.front());
  }
  if (subject.file(fault.place.file) != nullptr) {
    return Suspect{fault.place.file, fault.place.line, fault.cause, true};
  }
  const auto error = replaced(replaced(fault.cause.text(), "‘", "'"), "’", "'");
  if (auto closed = whyClosed(subject, error, {}, test.input)) {
    return closed;
  }
  const auto name = functionMissedBy(error);
  // C++ names the two types of an argument that does not fit, but not its function.
  if (name.empty() &&
      (contains(error, "cannot convert") || contains(error, "invalid conversion"))) {
    const Definitions definitions(subject, false);
    const auto called = definitions.onlyOneCalledBy(test.input);
    return called.empty() ? std::nullopt : meantAmong(definitions, called, "");
  }
  return contains(error, "undefined reference")
             ? whyUndefined(subject, quotedAfter(error, "undefined reference"))
             : meantToBe(subject, name);
}

}  // namespace grader::native
