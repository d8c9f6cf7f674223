#include "grader/languages/native/inspection.hpp"

#include <algorithm>
#include <cctype>

#include "grader/base/text/strings.hpp"
#include "grader/languages/native/compiler_log.hpp"

namespace grader::native {
namespace {

/// The text of `key: "text"`.
std::string graphField(std::string_view line, const std::string& key) {
  const auto at = line.find(key + ": \"");
  const auto rest = line.substr(at == std::string_view::npos ? line.size() : at + key.size() + 3);
  return std::string(rest.substr(0, rest.find('"')));
}

}  // namespace

std::set<std::string> symbolsIn(std::string object, Toolchain& toolchain) {
  const auto outcome =
      toolchain.runTool({"nm", "--demangle", "--extern-only", "--defined-only", "unit.o"},
                        {{"unit.o", std::move(object)}});
  std::set<std::string> symbols;
  for (const auto line : lines(outcome.out)) {  // Address, type and name.
    symbols.emplace(line.substr(line.find(' ', line.find(' ') + 1) + 1));
  }
  return symbols;
}

std::set<std::string> libraryWords(const Dialect& dialect, Toolchain& toolchain) {
  std::string source;
  for (const auto& header : dialect.library) {
    source += "#include <" + header + ">\n";
  }
  auto text = toolchain
                  .runTool({dialect.compile[0], dialect.compile[1], "-D_GNU_SOURCE", "-E", "-P",
                            "-o", Toolchain::productPath(), "library.c"},
                           {{"library.c", source}})
                  .collected;
  std::ranges::replace_if(
      text, [](unsigned char c) { return std::isalnum(c) == 0 && c != '_'; }, ' ');
  const auto all = words(text);
  const std::set<std::string_view> distinct(all.begin(), all.end());
  return {distinct.begin(), distinct.end()};
}

void CallGraph::add(std::string_view graph) {
  for (const auto line : lines(graph)) {
    if (line.starts_with("edge:")) {
      calls_.emplace(graphField(line, "sourcename"), graphField(line, "targetname"));
    } else if (line.starts_with("node:")) {
      const auto label = replaced(graphField(line, "label"), "\\n", "\n");
      const auto parts = lines(label);
      if (parts.size() >= 2) {
        functions_.push_back({.symbol = graphField(line, "title"),
                              .name = plainName(parts[0]),
                              .place = placeIn(parts[1]),
                              .isDefined = !line.ends_with("ellipse }")});
      }
    }
  }
}

bool CallGraph::callsForeign(std::string_view caller, const std::string& name,
                             const Plan& plan) const {
  const auto isStudents = [&](const std::string& symbol) {
    return std::ranges::any_of(functions_, [&](const Function& function) {
      return function.symbol == symbol && function.isDefined &&
             plan.find(function.place.file) != nullptr && !isOurs(function.place.file);
    });
  };
  const auto from = std::ranges::find(functions_, caller, &Function::name);
  return from != functions_.end() && std::ranges::any_of(functions_, [&](const Function& to) {
           return to.name == name && calls_.contains({from->symbol, to.symbol}) &&
                  !isStudents(to.symbol);
         });
}

std::string CallGraph::declarationOf(const std::string& name, const Plan& plan) const {
  for (const auto& function : functions_) {
    if (function.name != name || !function.isDefined || plan.lineAt(function.place).empty()) {
      continue;
    }
    const std::string_view source = plan.find(function.place.file)->bytes;
    const auto at =
        plan.lineAt(function.place).data() - source.data() + plan.offsetAt(function.place);
    const auto start = source.find_last_of("\n;}", at) + 1;
    const auto parts = words(source.substr(start, source.find(')', at) + 1 - start));
    return joined({parts.begin(), parts.end()}, " ");
  }
  return {};
}

}  // namespace grader::native
