#include "grader/languages/rules/call_graph.hpp"

#include <algorithm>
#include <map>

#include "grader/base/text/strings.hpp"

namespace grader::rules {
namespace {

FunctionSet functionsWhose(const CodeOutline& outline, const auto& nameFits) {
  FunctionSet found;
  for (std::size_t i = 0; i < outline.functions.size(); ++i) {
    if (nameFits(outline.functions[i].name)) {
      found.insert(i);
    }
  }
  return found;
}

std::string looseSpelling(const std::string& name) {
  return asciiLowerCased(replaced(name, "_", ""));
}

}  // namespace

bool endsInName(const std::string& fullName, const std::string& name) {
  return ("." + fullName).ends_with("." + name);
}

FunctionSet functionsNamed(const CodeOutline& outline, const std::string& name) {
  auto found = functionsWhose(outline, [&](const auto& full) { return endsInName(full, name); });
  if (found.empty()) {
    found = functionsWhose(
        outline, [&](const auto& full) { return contains("." + full, "." + name + "."); });
  }
  if (found.empty()) {
    found = functionsWhose(outline, [&](const auto& full) {
      return endsInName(looseSpelling(full), looseSpelling(name));
    });
  }
  return found;
}

FunctionSet withInnerFunctions(const CodeOutline& outline, const FunctionSet& functions) {
  auto all = functionsWhose(outline, [&](const std::string& name) {
    return std::ranges::any_of(functions, [&](std::size_t outer) {
      return name.starts_with(outline.functions[outer].name + ".");
    });
  });
  all.insert(functions.begin(), functions.end());
  return all;
}

Calls::Calls(const CodeOutline& outline, CodeOutline::Certainty least, bool withDeadCode)
    : byCaller_(outline.functions.size()) {
  for (const auto& call : outline.calls) {
    if (call.certainty >= least && (withDeadCode || !call.site.isDead)) {
      byCaller_.at(call.site.function).push_back(call);
    }
  }
}

FunctionSet Calls::reachedFrom(FunctionSet functions) const {
  std::vector pending(functions.begin(), functions.end());
  while (!pending.empty()) {
    const auto caller = pending.back();
    pending.pop_back();
    for (const auto& call : byCaller_.at(caller)) {
      if (functions.insert(call.callee).second) {
        pending.push_back(call.callee);
      }
    }
  }
  return functions;
}

std::vector<CodeOutline::Site> Calls::recursionIn(const FunctionSet& callers) const {
  std::map<std::size_t, FunctionSet> reached;
  std::vector<CodeOutline::Site> sites;
  for (const auto caller : callers) {
    for (const auto& call : byCaller_.at(caller)) {
      auto& fromCallee = reached[call.callee];
      if (fromCallee.empty()) {
        fromCallee = reachedFrom({call.callee});
      }
      if (fromCallee.contains(caller)) {
        sites.push_back(call.site);
      }
    }
  }
  return sites;
}

}  // namespace grader::rules
