#include "grader/languages/native/trials/snippet_source.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "grader/base/text/strings.hpp"
#include "grader/languages/native/headers.hpp"
#include "grader/languages/native/trials/standard_names.hpp"

namespace grader::native {
namespace {

constexpr const char* standardList = ".grader-standard.h";
constexpr const char* solutionsList = ".grader-headers.h";
constexpr std::string_view snippetFile = ".grader-snippet-";

/// No header can be read inside a function. One in quotes is the solution's, and is in scope.
std::pair<std::string, std::string> withIncludesApart(std::string_view snippet) {
  std::string includes;
  std::string code;
  bool isAtTop = true;
  for (const auto line : lines(snippet)) {
    const bool isInclude = isAtTop && trimmed(line).starts_with("#include");
    isAtTop = isAtTop && (isInclude || trimmed(line).empty());
    if (isInclude && contains(line, "<")) {
      includes.append(line).append("\n");
    }
    code.append(isInclude ? "" : line).append("\n");
  }
  return {includes, code};
}

bool isAboutTwoMeanings(const Remark& error) {
  return std::ranges::any_of(
      std::array{"is ambiguous", "conflicting ", "redeclar", "redefinition", "ambiguating new"},
      [&](const char* sign) { return contains(error.text, sign); });
}

}  // namespace

SnippetSource::SnippetSource(const Setting& setting, Plan alone, std::string host,
                             const std::set<std::string>& defined)
    : setting_(setting),
      alone_(std::move(alone)),
      host_(std::move(host)),
      standard_(commonHeaders(setting.dialect)) {
  for (const auto& file : alone_.files) {
    if (!isOurs(file.name) && setting.recipe.includes(file.name)) {
      headers_.push_back(file.name);
    }
  }
  if (setting.dialect.isCpp) {
    usings_ = {"cout", "endl"};  // These would cost nearly every solution a second try.
  } else {
    std::ranges::copy_if(defined, std::inserter(hidden_, hidden_.end()),
                         [](const std::string& name) { return !contains(name, "."); });
  }
}

std::string SnippetSource::standardHeaders() const {
  std::string text;
  for (const auto& header : standard_) {
    text += header.empty() ? "\n" : "#include <" + header + ">\n";
  }
  return text;
}

/// `#import` skips a header that was included before, even one with no guard.
std::string SnippetSource::solutionsHeaders() const {
  std::string text = "#pragma GCC system_header\n";
  for (const auto& header : headers_) {
    text += header.empty() ? "\n" : "#import \"" + header + "\"\n";
  }
  return text;
}

Plan SnippetSource::planFor(std::span<const std::string> snippets,
                            const std::set<std::size_t>& chosen) const {
  const bool isCpp = setting_.dialect.isCpp;
  auto plan = alone_;
  plan.options.emplace_back(blameUsersOfMacros);
  plan.put({standardList, standardHeaders()});
  plan.put({solutionsList, solutionsHeaders()});
  const auto solution = fmt::format("#include \"{}\"\n#include \"{}\"\n", host_, solutionsList);
  const auto standard = fmt::format("#include \"{}\"\n", standardList);

  // A student's macros would ruin C++'s headers, and C's would change what the student's code
  // means.
  std::string text;
  if (!isCpp) {
    std::string reveal;
    text = solution;
    for (const auto& name : hidden_) {
      text += fmt::format(
          "#pragma push_macro(\"{0}\")\n#undef {0}\n#define {0} graderLibrary_{0}\n", name);
      reveal += fmt::format("#pragma pop_macro(\"{}\")\n", name);
      plan.options.push_back("-fno-builtin-" + name);
    }
    text += standard + reveal +
            "#pragma GCC diagnostic error \"-Wimplicit-function-declaration\"\n"
            "#pragma GCC diagnostic error \"-Wint-conversion\"\n";
  } else {
    if (plan.allowances.empty() && standard_ == commonHeaders(setting_.dialect)) {
      startWith(standardHeaders(), plan);
    }
    text = standard;  // The command of a teacher's own has no first header.
    plan.options.emplace_back("-fno-builtin");
    text += solution + "#undef endl\n";
  }

  std::string usings;
  for (const auto& name : usings_) {
    usings += "using std::" + name + "; ";
  }
  std::string table;
  for (const auto index : chosen) {
    const auto [includes, code] = withIncludesApart(snippets[index]);
    text += fmt::format(
        "#line 1 \"{0}{1}\"\n{4}static void graderSnippet{1}(void) {{ {2}{{\n#line 1\n{3};}}}}\n",
        snippetFile, index, usings, code, includes);
    table += fmt::format("{{\"{0}\", graderSnippet{0}}}, ", index);
  }
  plan.units = {isCpp ? ".grader-snippets.cpp" : ".grader-snippets.c"};
  plan.put({plan.units.front(),
            text + "struct GraderSnippet { const char* graderName; void (*graderRun)(void); };\n" +
                "struct GraderSnippet graderSnippets[] = {" + table + "{0, 0}};\n"});
  return plan;
}

std::optional<std::size_t> SnippetSource::snippetOf(const Blame& blame) {
  for (const auto& place : blame.trail) {
    if (place.file.starts_with(snippetFile)) {
      return parseNumber<std::size_t>(place.file.substr(snippetFile.size()));
    }
  }
  return std::nullopt;
}

bool SnippetSource::mend(const std::vector<Blame>& blames) {
  bool changed = false;
  for (const auto& blame : blames) {
    changed = mendName(blame) || supplyHeader(blame.error) || changed;
  }
  for (auto blame = blames.begin(); !changed && blame != blames.end(); ++blame) {
    changed = dropHeaders(*blame);
  }
  return changed;
}

bool SnippetSource::mendName(const Blame& blame) {
  const auto& error = blame.error;
  const auto name = error.name();
  if (setting_.dialect.isCpp) {
    return snippetOf(blame) && missesEverydayName(error) && usings_.insert(name).second;
  }
  // Only now, since many students have a `bool` of their own.
  if (snippetOf(blame) && error.isAboutUnknownName() &&
      std::ranges::count(words("bool true false"), name) > 0 && standard_.back() != "stdbool.h") {
    standard_.emplace_back("stdbool.h");
    return true;
  }
  return error.place.file.starts_with('/') && isAboutTwoMeanings(error) && !name.empty() &&
         hidden_.insert(name).second;
}

/// A provided header may ask for the student's, by a name that the student did not give it.
bool SnippetSource::supplyHeader(const Remark& error) {
  CompilerLog log;
  log.errors = {error};
  try {
    return isProvided(error.place.file) && findHeaders(alone_, log, setting_.solution.spare);
  } catch (const DiagnosticError&) {
    return false;  // It is dropped, since the snippets may not need it.
  }
}

bool SnippetSource::dropHeaders(const Blame& blame) {
  const auto drop = [&](const char* list, std::vector<std::string>& headers, std::size_t above) {
    bool dropped = false;
    for (const auto& place : blame.includes) {
      const auto index = place.line - 1 - above;
      const bool isPrecompiled = list == standardList && place.file.ends_with("/first.h");
      if ((place.file == list || isPrecompiled) && index < headers.size()) {
        dropped = !std::exchange(headers[index], "").empty() || dropped;
      }
    }
    return dropped;
  };
  const auto& error = blame.error;
  if (snippetOf(blame)) {
    return contains(error.text, "is ambiguous") && !error.text.starts_with("conversion") &&
           drop(standardList, standard_, 0);
  }
  if (error.place.file == standardList) {  // The teacher's flags name an older standard.
    return !std::exchange(standard_.at(error.place.line - 1), "").empty();
  }
  return drop(solutionsList, headers_, 1) || drop(standardList, standard_, 0);
}

}  // namespace grader::native
